import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from 'commander';
import { positiveNumber, wholeNumber } from '../arguments';
import { result } from '../output';
import { answerOf, openWorkflow, OutageError, under } from '../platform/admin-api';

const PAGE = 1000;

interface Options {
  follow?: boolean;
  task?: string;
  test?: number;
  lines: number;
}

const show = ({
  at,
  level,
  taskId,
  text,
}: {
  at: string;
  level: string;
  taskId: string | null;
  text: string;
}) => `${at} ${level.padEnd(7)} ${taskId ?? '-'} ${text}`;

export function addLogsCommand(program: Command): void {
  program
    .command('logs')
    .description("show what a workflow's steps printed and logged")
    .argument('<WORKFLOW>')
    .option('-f, --follow', 'keep showing new lines; with --json, one value on each line')
    .option('-n, --lines <N>', 'how many of the latest lines', wholeNumber(1, PAGE), 200)
    .option('--task <ID>', "only that task's lines")
    .option('--test <REVISION>', 'the lines of "moim test" with that revision', positiveNumber)
    .action(async (reference: string, { follow, task, test, lines: latest }: Options) => {
      const { api, workflow } = await openWorkflow(reference);
      const read = async (limit: number, after?: number) => {
        const [{ path }, query] = [under(workflow), { limit, after, taskId: task }];
        const request =
          test === undefined
            ? api.GET('/api/admin/workflows/{workflowId}/logs', { params: { path, query } })
            : api.GET('/api/admin/workflows/{workflowId}/test-runs/{revision}/logs', {
                params: { path: { ...path, revision: test }, query },
              });
        return (await answerOf(request)).lines;
      };

      let lines = await read(latest);
      if (!follow) return result(lines, lines.map(show).join('\n'));
      for (let after = 0; ;) {
        for (const line of lines) result(line, show(line));
        after = lines.at(-1)?.id ?? after;
        if (lines.length < PAGE) await sleep(300);
        lines = await read(PAGE, after).catch((error: unknown) => {
          if (error instanceof OutageError) return [];
          throw error;
        });
      }
    });
}
