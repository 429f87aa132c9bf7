import { createInterface } from 'node:readline/promises';
import type { Command } from 'commander';
import { wholeNumber } from '../arguments';
import { awaitRollout, reportServing } from '../deploy/rollout';
import { CliError, placeOf, progress, result, table } from '../output';
import { answerOf, connect, nameOf, openWorkflow, under, type Workflow } from '../platform/admin-api';

const NONE = 'There are no workflows yet. "moim init" writes one, and "moim deploy" starts it.';

const listAll = async () => (await answerOf((await connect()).GET('/api/admin/workflows'))).workflows;

/** A problem in a file is told by its place, and its traceback is in the logs. Any other needs its detail. */
const explain = (problem: NonNullable<Workflow['sandbox']['problem']>): string =>
  [placeOf(problem), ...(problem.file ? [] : (problem.detail?.split('\n') ?? []))].join('\n  ');

function problemsOf(workflow: Workflow): string[] {
  const { sandbox, latestDeployment: latest } = workflow;
  return [
    ...(sandbox.problem ? [`its sandbox failed to start: ${explain(sandbox.problem)}`] : []),
    ...(latest?.state === 'pending'
      ? [`revision ${latest.revision} is being deployed: ${latest.progress}`]
      : []),
    ...(latest?.state === 'failed' && latest.problem
      ? [`revision ${latest.revision} was not deployed: ${explain(latest.problem)}`]
      : []),
  ].map((problem) => `${nameOf(workflow)}: ${problem}`);
}

function statusOf(workflows: Workflow[]): string {
  const columns = {
    WORKFLOW: nameOf,
    STATE: ({ state }: Workflow) => state,
    SANDBOX: ({ sandbox }: Workflow) => sandbox.health,
    READY: ({ sandbox }: Workflow) => sandbox.ready,
    RUNNING: ({ backlog }: Workflow) => backlog.running,
    BACKLOG: ({ backlog }: Workflow) => backlog.waiting,
    'OLDEST WAIT': ({ backlog }: Workflow) =>
      backlog.waiting > 0 ? `${backlog.oldestWaitSeconds.toFixed(1)} s` : null,
  };
  return [table(workflows, columns, NONE), ...workflows.flatMap(problemsOf)].join('\n');
}

async function confirmDeletion(workflow: Workflow): Promise<void> {
  using terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(
    `Delete ${nameOf(workflow)} with its tasks, keys and secrets? [y/N] `,
  );
  if (!/^y(es)?$/i.test(answer.trim())) throw new CliError('Nothing was deleted.');
}

export function addWorkflowCommands(program: Command): void {
  program
    .command('list')
    .description('list workflows')
    .action(async () => {
      const workflows = await listAll();
      const columns = {
        WORKFLOW: nameOf,
        STATE: ({ state }: Workflow) => state,
        REVISION: ({ revision }: Workflow) => revision,
        CARD: ({ cardId }: Workflow) => cardId,
        URL: ({ url }: Workflow) => url,
      };
      result(workflows, table(workflows, columns, NONE));
    });

  program
    .command('status')
    .description('show backlog, oldest wait and sandbox health, of one workflow or of all')
    .argument('[WORKFLOW]')
    .action(async (reference?: string) => {
      const shown = reference === undefined ? await listAll() : (await openWorkflow(reference)).workflow;
      result(shown, statusOf([shown].flat()));
    });

  program
    .command('stop')
    .description('let running turns finish, and reject all others')
    .argument('<WORKFLOW>')
    .action(async (reference: string) => {
      const { api, workflow } = await openWorkflow(reference);
      const stopped = await answerOf(
        api.POST('/api/admin/workflows/{workflowId}/stop', { params: under(workflow) }),
      );
      result(stopped, `${nameOf(workflow)} is stopped. Deploy it to start it again.`);
    });

  program
    .command('rollback')
    .description('deploy a stored revision: by default the last one that served before')
    .argument('<WORKFLOW>')
    .argument('[REVISION]', "a revision's number", wholeNumber(1, 2 ** 31 - 1))
    .action(async (reference: string, revision?: number) => {
      const { api, workflow } = await openWorkflow(reference);
      const request = { params: under(workflow), body: { revision } };
      const { deployment } = await answerOf(api.POST('/api/admin/workflows/{workflowId}/rollback', request));
      reportServing(await awaitRollout(api, deployment, progress));
    });

  program
    .command('delete')
    .description('delete a workflow with its card, tasks, keys, secrets and logs')
    .argument('<WORKFLOW>')
    .option('--yes', 'do not ask, even in a terminal')
    .action(async (reference: string, { yes }: { yes?: boolean }) => {
      const { api, workflow } = await openWorkflow(reference);
      if (!yes && process.stdin.isTTY) await confirmDeletion(workflow);
      const deleted = await answerOf(
        api.DELETE('/api/admin/workflows/{workflowId}', { params: under(workflow) }),
      );
      result(deleted, `${nameOf(workflow)} is deleted.`);
    });
}
