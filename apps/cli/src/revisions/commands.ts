import type { Answer } from '@moim/admin-client';
import type { Command } from 'commander';
import { positiveNumber } from '../arguments';
import { CliError, result, table } from '../output';
import { type AdminApi, answerOf, nameOf, openWorkflow, under, type Workflow } from '../platform/admin-api';

const listRevisions = async (api: AdminApi, workflow: Workflow) =>
  (await answerOf(api.GET('/api/admin/workflows/{workflowId}/revisions', { params: under(workflow) })))
    .revisions;

export async function latestRevisionOf(api: AdminApi, workflow: Workflow): Promise<number> {
  const [latest] = await listRevisions(api, workflow);
  if (!latest) throw new CliError(`${nameOf(workflow)} has no revisions.`);
  return latest.number;
}

const describe = ({ path, change, patch }: Answer<'diffRevisions'>['files'][number]): string =>
  patch ?? `${path} is ${change}. It is no text, or too much to compare.\n`;

export function addRevisionCommands(program: Command): void {
  program
    .command('revisions')
    .description("list a workflow's revisions, newest first")
    .argument('<WORKFLOW>')
    .action(async (reference: string) => {
      const { api, workflow } = await openWorkflow(reference);
      const revisions = await listRevisions(api, workflow);
      const shown = table(
        revisions,
        {
          REVISION: ({ number }) => number,
          SAVED: ({ createdAt }) => createdAt,
          STATE: ({ number }) => (number === workflow.revision ? workflow.state : ''),
        },
        `${nameOf(workflow)} has no revisions.`,
      );
      result(revisions, shown);
    });

  program
    .command('packages')
    .description("list the packages in a revision's environment")
    .argument('<WORKFLOW>')
    .argument('[REVISION]', 'by default the one that serves, or else the latest', positiveNumber)
    .action(async (reference: string, wanted?: number) => {
      const { api, workflow } = await openWorkflow(reference);
      const revision = wanted ?? workflow.revision ?? (await latestRevisionOf(api, workflow));
      const params = { path: { workflowId: workflow.id, revision } };
      const { packages } = await answerOf(
        api.GET('/api/admin/workflows/{workflowId}/revisions/{revision}/packages', { params }),
      );
      const none = `Revision ${revision} has no dependencies, or has never started.`;
      result({ revision, packages }, packages?.length ? packages.join('\n') : none);
    });

  program
    .command('diff')
    .description('compare two revisions')
    .argument('<WORKFLOW>')
    .argument('[FROM]', 'by default the one that serves, or if that is TO, the one before', positiveNumber)
    .argument('[TO]', 'by default the latest', positiveNumber)
    .action(async (reference: string, first?: number, second?: number) => {
      const { api, workflow } = await openWorkflow(reference);
      const to = second ?? (await latestRevisionOf(api, workflow));
      const from = first ?? (workflow.revision === to ? undefined : workflow.revision) ?? to - 1;
      if (from === 0) throw new CliError(`${nameOf(workflow)} has only one revision.`);
      const params = { ...under(workflow), query: { from, to } };
      const { files } = await answerOf(api.GET('/api/admin/workflows/{workflowId}/diff', { params }));
      result(
        { from, to, files },
        files.map(describe).join('').trimEnd() || `Revisions ${from} and ${to} are the same.`,
      );
    });
}
