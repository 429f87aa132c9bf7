import type { Command } from 'commander';
import { result, table } from '../output';
import { answerOf, openWorkflow, under } from '../platform/admin-api';

export function addSchedulesCommand(program: Command): void {
  program
    .command('schedules')
    .description("list a workflow's schedules, with their next times")
    .argument('<WORKFLOW>')
    .action(async (reference: string) => {
      const { api, workflow } = await openWorkflow(reference);
      const { schedules } = await answerOf(
        api.GET('/api/admin/workflows/{workflowId}/schedules', { params: under(workflow) }),
      );
      const shown = table(
        schedules,
        {
          NAME: ({ name }) => name,
          CRON: ({ cron, timezone }) => `${cron} (${timezone})`,
          'NEXT, IN UTC': ({ nextTimes }) => nextTimes.map((time) => time.slice(0, 16)).join(', '),
          'LAST TASK': ({ lastTaskId }) => lastTaskId ?? '',
        },
        'The workflow has no schedules, or is stopped.',
      );
      result(schedules, shown);
    });
}
