import { type Command, Option } from 'commander';
import { wholeNumber } from '../arguments';
import { showTaskCost } from '../cost/commands';
import { type EvidenceOptions, issueEvidence } from '../evidence/commands';
import { filesOf, saveFiles, saveOption } from '../talk/saving';
import { confirms, isInteractive } from '../input';
import { CliError, progress, result, table } from '../output';
import { withPeriodOptions } from '../period';
import { answerOf, connect, nameOf, openWorkflow, under } from '../platform/admin-api';
import type { Answer } from '@moim/admin-client';
import { withCustomerOptions } from './customer-options';
import { describeJournal, readJournal } from './journal';
import { listTasks } from './list';
import { showMemory } from './memory';
import { moveRuns } from './move';
import { showParts, taskSchema } from '../talk/wire';

type Webhook = Answer<'listPushes'>['webhooks'][number];

function describeWebhook({ id, origin, owed, skipped, abandoned, nextAttemptAt, attempts }: Webhook): string {
  const outlook = abandoned ? 'It has been given up' : `The next attempt is due by ${nextAttemptAt}`;
  const shown = table(
    attempts,
    {
      EVENT: (each) => each.event,
      ATTEMPT: (each) => each.attempt,
      AT: (each) => each.at,
      MS: (each) => each.durationMs,
      OUTCOME: (each) => each.problem ?? 'delivered',
    },
    'Nothing has been sent to it.',
  );
  const caughtUp = skipped === 0 ? 'up to date' : 'owed nothing more';
  const refused = skipped === 0 ? '' : ` It has refused ${skipped} events as too large.`;
  return `${id} at ${origin} is ${owed === 0 ? caughtUp : `owed ${owed} events. ${outlook}`}.${refused}\n${shown}`;
}

function describe(wireTask: unknown): string {
  const { id, contextId, status, history, artifacts } = taskSchema.parse(wireTask);
  return [
    `Task ${id} in the conversation ${contextId} is ${status.state}.`,
    ...history.map(({ role, parts }) => `${role === 'ROLE_USER' ? 'user' : 'agent'}: ${showParts(parts)}`),
    ...artifacts.map(({ name, artifactId, parts }) => `[${name ?? artifactId}] ${showParts(parts)}`),
  ].join('\n');
}

interface TaskOptions extends EvidenceOptions {
  all?: boolean;
  values?: boolean;
  save?: string;
}

/** A task's id is enough, but people write the workflow before it as for every other command. */
function forOneTask(
  tasks: Command,
  name: string,
  action: (taskId: string, options: TaskOptions) => Promise<void>,
): Command {
  return tasks
    .command(name)
    .usage('[options] [WORKFLOW] <TASK_ID>')
    .argument('<TASK_ID>')
    .argument('[ID_AFTER_WORKFLOW]')
    .action(async (first: string, second: string | undefined, options: TaskOptions) => {
      if (second === undefined) return action(first, options);
      const { api, workflow } = await openWorkflow(first);
      const params = { query: { workflowId: workflow.id, id: second } };
      const found = await answerOf(api.GET('/api/admin/tasks', { params }));
      if (found.tasks.length === 0) throw new CliError(`That task is not one of ${first}.`);
      await action(second, options);
    });
}

export function addTaskCommands(program: Command): void {
  const tasks = program.command('tasks').description("look at a workflow's tasks, whoever sent them");

  const list = tasks
    .command('list')
    .description('list tasks, newest first')
    .argument('[WORKFLOW]', 'by default, all whose tasks you may list')
    .option('--conversation <ID>', 'only tasks with that contextId or chatId')
    .option('--caller <NAME>', "only this caller's, such as member:ada. A bare name is a key's caller")
    .option('--state <STATE>', 'only tasks in that state, such as failed or input-required')
    .option('--before <TASK_ID>', 'only tasks older than that one')
    .addOption(new Option('--limit <N>', 'how many').argParser(wholeNumber(1, 1000)).default(50));
  withPeriodOptions(list, 'tasks begun');
  withCustomerOptions(list, "only this customer's tasks and their sub-tasks").action(listTasks);

  forOneTask(tasks, 'get', async (taskId, { save }) => {
    const api = await connect();
    const found = await answerOf(api.GET('/api/admin/tasks/{taskId}', { params: { path: { taskId } } }));
    const ran = found.revisions.map(
      ({ fromTurn, revision }) => `From turn ${fromTurn} it ran on revision ${revision}.`,
    );
    const { customer } = found;
    const served = customer
      ? [`It is for ${customer.subject} of ${customer.issuer}, who is ${customer.pseudonym} in spans.`]
      : [];
    const saved = save === undefined ? undefined : await saveFiles(api, filesOf(found.task), save);
    result(
      { ...found.task, state: found.state, revisions: found.revisions, customer, saved },
      [describe(found.task), ...served, ...ran].join('\n'),
    );
  })
    .description('show a task with its history and artifacts. The audit log records that')
    .addOption(saveOption());

  forOneTask(tasks, 'journal', async (taskId, { values = false }) => {
    const journal = await readJournal(taskId, values);
    result(journal, describeJournal(journal, values));
  })
    .description("show the calls and waits of a task's durable run")
    .option('--values', 'with their arguments and results. The audit log records that');

  forOneTask(tasks, 'memory', showMemory)
    .description(
      "show what is now remembered of a task's conversation and customer. The audit log records that",
    )
    .option('--all', "the whole of a hosted agent's state, and not only its first page");

  forOneTask(tasks, 'cost', showTaskCost).description('show the tokens and cost of a task and its sub-tasks');

  forOneTask(tasks, 'evidence', issueEvidence)
    .description(
      "print a signed document of a task's customer, agents, approvals and effects, without content",
    )
    .option('--out <FILE>', 'write it to this new file')
    .option('--disclosures <FILE>', 'also write the salts and values behind its hashes to this new file');

  tasks
    .command('move')
    .description(
      'take durable runs to the serving revision, if a replay that runs nothing shows that they fit it',
    )
    .argument('<WORKFLOW>')
    .argument('[TASK_ID...]', 'by default, all that are on another revision')
    .action(moveRuns);

  forOneTask(tasks, 'pushes', async (taskId) => {
    const params = { path: { taskId } };
    const { webhooks } = await answerOf(
      (await connect()).GET('/api/admin/tasks/{taskId}/pushes', { params }),
    );
    result(webhooks, webhooks.map(describeWebhook).join('\n\n') || 'The task has no webhooks.');
  }).description("show a task's webhooks, and every attempt to reach them");

  forOneTask(tasks, 'cancel', async (taskId) => {
    const params = { path: { taskId } };
    const { id, state } = await answerOf(
      (await connect()).POST('/api/admin/tasks/{taskId}/cancel', { params }),
    );
    if (state === 'working') progress('Its step has been asked to stop, and has not yet.');
    result({ id, state }, `The task is ${state}.`);
    if (state === 'working' || state === 'canceled') return;
    progress('moim: Its step finished before it could be canceled.');
    process.exitCode = 1;
  }).description('cancel a task');

  tasks
    .command('cancel-waiting')
    .description("cancel every task whose turn waits in a workflow's queue")
    .argument('<WORKFLOW>')
    .option('--yes', 'do not ask, even in a terminal')
    .action(async (reference: string, { yes }: { yes?: boolean }) => {
      const { api, workflow } = await openWorkflow(reference);
      const question = `Cancel all that wait at ${nameOf(workflow)}, now ${workflow.backlog.waiting}?`;
      if (!yes && isInteractive() && !(await confirms(question))) throw new CliError('Nothing was canceled.');
      const params = under(workflow);
      const outcome = await answerOf(
        api.POST('/api/admin/workflows/{workflowId}/tasks/cancel-waiting', { params }),
      );
      result(outcome, `Tasks canceled: ${outcome.canceled}.`);
    });
}
