import type { Answer } from '@moim/admin-client';
import { type Command, Option } from 'commander';
import { wholeNumber } from '../arguments';
import { CliError, result, table } from '../output';
import { answerOf, connect, openWorkflow } from '../platform/admin-api';

type Restore = Answer<'getRestore'>;

const SIGNS: Record<NonNullable<Restore['sign']>, string> = {
  copy: 'the database is a copy',
  recovery: 'the database was recovered or promoted while no service watched',
  'lost-commits': 'the database has lost commits that a service has seen',
  declared: 'MOIM_RESTORE_ID is new, or the data folder is a copy',
};

function describe({ sign, foundAt, keptUntil, isClosed, held }: Restore): string {
  if (!sign) return 'This installation has never been restored.';
  return [
    `A restore was found at ${foundAt}: ${SIGNS[sign]}.`,
    ...(keptUntil ? [`What happened after about ${keptUntil} is forgotten.`] : []),
    isClosed ? 'Callers are refused until you run "moim restore open".' : 'Callers are let in.',
    held > 0 ? `Held tasks: ${held}. "moim restore list" shows them.` : 'No task is held.',
  ].join('\n');
}

const idOf = async (reference: string | undefined) =>
  reference === undefined ? undefined : (await openWorkflow(reference)).workflow.id;

interface Choice {
  all?: boolean;
  workflow?: string;
}

async function bodyOf(ids: string[], { all, workflow }: Choice) {
  if ([ids.length > 0, all, workflow].filter(Boolean).length !== 1)
    throw new CliError('Name the tasks in one way: by their ids, with --workflow, or with --all.');
  return { tasks: ids.length > 0 ? ids : ('all' as const), workflowId: await idOf(workflow) };
}

const withChoice = (command: Command) =>
  command
    .argument('[TASK_ID...]', 'their held sub-tasks go with them')
    .option('--workflow <WORKFLOW>', 'every held task of this workflow')
    .option('--all', 'every held task');

export function addRestoreCommands(program: Command): void {
  const restore = program.command('restore').description('go on after the database has been restored');

  restore
    .command('status')
    .description('say whether callers are let in, and how many tasks are held')
    .action(async () => {
      const found = await answerOf((await connect()).GET('/api/admin/restore'));
      result(found, describe(found));
    });

  restore
    .command('list')
    .description('list the held tasks, oldest first')
    .argument('[WORKFLOW]')
    .addOption(new Option('--limit <N>', 'how many').argParser(wholeNumber(1, 1000)).default(100))
    .option('--after <TASK_ID>', 'those after this one')
    .action(async (reference: string | undefined, page: { limit: number; after?: string }) => {
      const query = { ...page, workflowId: await idOf(reference) };
      const { tasks } = await answerOf(
        (await connect()).GET('/api/admin/restore/tasks', { params: { query } }),
      );
      const shown = table(
        tasks,
        {
          TASK: (task) => task.id,
          WORKFLOW: (task) => task.workflow,
          CALLER: (task) => task.caller,
          WAS: (task) => task.phase,
          DURABLE: (task) => (task.isDurable ? 'yes' : 'no'),
          SINCE: (task) => task.updatedAt,
          PARENT: (task) => task.parentTaskId ?? '',
        },
        'No task is held.',
      );
      result(tasks, shown);
    });

  withChoice(restore.command('release'))
    .description(
      'let held tasks go on. Each effect of a durable run, and each new sub-task, waits for a person',
    )
    .option(
      '--nothing-lost',
      'you know that they did nothing after the backup, so nothing waits for a person',
    )
    .action(async (ids: string[], options: Choice & { nothingLost?: boolean }) => {
      const body = { ...(await bodyOf(ids, options)), nothingLost: options.nothingLost ?? false };
      const done = await answerOf((await connect()).POST('/api/admin/restore/release', { body }));
      result(done, `Released tasks: ${done.tasks}.`);
    });

  withChoice(restore.command('discard'))
    .description('fail held tasks that went on after the backup. Nothing runs, and nothing is undone')
    .action(async (ids: string[], options: Choice) => {
      const body = await bodyOf(ids, options);
      const done = await answerOf((await connect()).POST('/api/admin/restore/discard', { body }));
      result(done, `Discarded tasks: ${done.tasks}.`);
    });

  restore
    .command('open')
    .description('let callers in again. Held tasks stay held')
    .action(async () => {
      const found = await answerOf((await connect()).POST('/api/admin/restore/open'));
      result(found, describe(found));
    });
}
