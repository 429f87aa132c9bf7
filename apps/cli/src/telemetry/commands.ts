import type { Command } from 'commander';
import { CliError, result } from '../output';
import { answerOf, connect } from '../platform/admin-api';
import { describeJournal, readJournal } from '../tasks/journal';
import { drawTimeline } from './drawing';

const USUAL_COLUMNS = 100;

export function addTelemetryCommands(program: Command): void {
  program
    .command('trace')
    .description("draw where a task's time went, across its sub-agents and their tools")
    .argument('<TASK_ID>')
    .action(async (taskId: string) => {
      if (/^[\da-f]{32}$/i.test(taskId))
        throw new CliError(
          "That is a trace id. Give a task's id, which stands beside it in logs, and in spans as a2a.task.id.",
        );
      const params = { path: { taskId } };
      const timeline = await answerOf(
        (await connect()).GET('/api/admin/tasks/{taskId}/timeline', { params }),
      );
      const journal = await readJournal(taskId, false);
      const drawing = drawTimeline(timeline, process.stdout.isTTY ? process.stdout.columns : USUAL_COLUMNS);
      result(
        { ...timeline, journal },
        journal.entries.length > 0 ? `${drawing}\n\n${describeJournal(journal)}` : drawing,
      );
    });

  program
    .command('telemetry')
    .description('look after the telemetry itself')
    .command('audit')
    .description('check the latest spans for what is missing, wrong or sensitive')
    .option('--since <DURATION>', 'how far back to look', '24h')
    .action(async ({ since }: { since: string }) => {
      const query = { within: since };
      const report = await answerOf(
        (await connect()).GET('/api/admin/telemetry/audit', { params: { query } }),
      );
      const findings = report.findings.flatMap(({ rule, description, count, samples }) => [
        `\n${rule} (${count}): ${description}.`,
        ...samples.map(
          ({ traceId, spanId, taskId, service, attribute }) =>
            `  trace ${traceId}  span ${spanId}  from ${service}${taskId ? `  task ${taskId}` : ''}${attribute ? `  at ${attribute}` : ''}`,
        ),
      ]);
      const verdict = findings.length > 0 ? '' : ' Nothing was found.';
      result(report, [`Spans checked: ${report.spansChecked}.${verdict}`, ...findings].join('\n'));
    });
}
