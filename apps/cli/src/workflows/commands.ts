import type { Command } from 'commander';
import { positiveNumber } from '../arguments';
import { awaitRollout, reportServing } from '../deploy/rollout';
import { confirms, isInteractive } from '../input';
import { CliError, placeOf, progress, result, table } from '../output';
import { answerOf, connect, nameOf, openWorkflow, under, type Workflow } from '../platform/admin-api';

const NONE = 'There are no workflows yet. "moim init" writes one, and "moim deploy" starts it.';

const listAll = async () => (await answerOf((await connect()).GET('/api/admin/workflows'))).workflows;

type Problem = NonNullable<Workflow['sandbox']['problem']>;

/** A problem in a file is told by its place, and its traceback is in the logs. Any other needs its detail. */
const explain = (problem: Problem): string =>
  [placeOf(problem), ...(problem.file ? [] : (problem.detail?.split('\n') ?? []))].join('\n  ');

const failureRemark = (revision: number, problem: Problem): string =>
  problem.undoneSecrets?.length
    ? `the change of ${problem.undoneSecrets.join(', ')} was undone, because the sandbox did not start: ${explain(problem)}`
    : `revision ${revision} was not deployed: ${explain(problem)}`;

function remarksOn(workflow: Workflow): string[] {
  const { sandbox, external, managedBy, latestDeployment: latest } = workflow;
  return [
    ...(managedBy === null
      ? []
      : [`it is managed from Git by ${managedBy}, which undoes changes made by hand`]),
    ...(external?.problem ? [external.problem] : []),
    ...workflow.testRuns.map((revision) => `revision ${revision} has a test run`),
    ...(sandbox.problem ? [`its sandbox failed to start: ${explain(sandbox.problem)}`] : []),
    ...(sandbox.blockedAt
      ? [`a call at ${sandbox.blockedAt} has blocked the event loop, and other turns waited`]
      : []),
    ...(latest?.state === 'pending'
      ? [`revision ${latest.revision} is being deployed: ${latest.progress}`]
      : []),
    ...(latest?.state === 'failed' && latest.problem ? [failureRemark(latest.revision, latest.problem)] : []),
  ].map((remark) => `${nameOf(workflow)}: ${remark}`);
}

const stateOf = ({ state, paused }: Workflow): string => (paused ? `${state}, paused` : state);

const readyOf = ({ ready, maxReplicas }: Workflow['sandbox']) =>
  maxReplicas ? `${ready} of ${maxReplicas}` : ready;

function statusOf(workflows: Workflow[]): string {
  const columns = {
    WORKFLOW: nameOf,
    STATE: stateOf,
    SANDBOX: ({ sandbox, external }: Workflow) =>
      external ? `external, ${external.health}` : sandbox.health,
    READY: ({ sandbox, external }: Workflow) => (external ? null : readyOf(sandbox)),
    RUNNING: ({ backlog }: Workflow) => backlog.running,
    BACKLOG: ({ backlog }: Workflow) => backlog.waiting,
    'OLDEST WAIT': ({ backlog }: Workflow) =>
      backlog.waiting > 0 ? `${backlog.oldestWaitSeconds.toFixed(1)} s` : null,
  };
  return [table(workflows, columns, NONE), ...workflows.flatMap(remarksOn)].join('\n');
}

/** A command that changes the workflow's state, and says what then holds. */
const change = (verb: 'stop' | 'pause' | 'resume', outcome: string) => async (reference: string) => {
  const { api, workflow } = await openWorkflow(reference);
  const changed = await answerOf(
    api.POST(`/api/admin/workflows/{workflowId}/${verb}`, { params: under(workflow) }),
  );
  result(changed, `${nameOf(workflow)} ${outcome}`);
};

export function addWorkflowCommands(program: Command): void {
  program
    .command('list')
    .description('list workflows')
    .action(async () => {
      const workflows = await listAll();
      const columns = {
        WORKFLOW: nameOf,
        STATE: stateOf,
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
    .action(change('stop', 'is stopped. Deploy it to start it again.'));

  program
    .command('pause')
    .description('let running turns finish, and keep all others waiting')
    .argument('<WORKFLOW>')
    .action(change('pause', 'is paused. Its turns wait for "moim resume", each up to its queueTimeout.'));

  program
    .command('resume')
    .description("start a paused workflow's waiting turns")
    .argument('<WORKFLOW>')
    .action(change('resume', 'takes its turns again.'));

  program
    .command('rollback')
    .description('deploy a stored revision: by default the last one that served before')
    .argument('<WORKFLOW>')
    .argument('[REVISION]', "a revision's number", positiveNumber)
    .action(async (reference: string, revision?: number) => {
      const { api, workflow } = await openWorkflow(reference);
      const request = { params: under(workflow), body: { revision } };
      const { deployment, warnings } = await answerOf(
        api.POST('/api/admin/workflows/{workflowId}/rollback', request),
      );
      for (const warning of warnings) progress(`Warning: ${warning}`);
      reportServing(await awaitRollout(api, deployment, progress));
    });

  program
    .command('delete')
    .description('delete a workflow with its card, tasks, keys, secrets and logs')
    .argument('<WORKFLOW>')
    .option('--yes', 'do not ask, even in a terminal')
    .action(async (reference: string, { yes }: { yes?: boolean }) => {
      const { api, workflow } = await openWorkflow(reference);
      const question = `Delete ${nameOf(workflow)} with its tasks, keys and secrets?`;
      if (!yes && isInteractive() && !(await confirms(question))) throw new CliError('Nothing was deleted.');
      const deleted = await answerOf(
        api.DELETE('/api/admin/workflows/{workflowId}', { params: under(workflow) }),
      );
      result(deleted, `${nameOf(workflow)} is deleted.`);
    });
}
