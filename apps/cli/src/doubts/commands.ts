import type { Answer } from '@moim/admin-client';
import { type Command, Option } from 'commander';
import { wholeNumber } from '../arguments';
import { CliError, result, table } from '../output';
import { answerOf, connect, openWorkflow } from '../platform/admin-api';

type Doubt = Answer<'listDoubts'>['doubts'][number];

const REASONS: Record<Doubt['reason'], string> = {
  'no-check': 'its outcome is unknown, and it has no check',
  'check-failed': 'its outcome is unknown, and its check keeps failing',
  'undo-failed': 'it has raised an error',
  unreachable: 'the replay cannot reach it, or does not get through it',
  'may-be-finished': 'the run may have finished its work, and only a value or a model call was refused',
  restored: 'the database was restored, and it may have happened after the backup',
};

const titleOf = ({ name, isUndo }: Doubt) => (isUndo ? `undo of ${name}` : name);

const doubtId = wholeNumber(1, Number.MAX_SAFE_INTEGER);

async function openDoubt(id: number) {
  const api = await connect();
  const [doubt] = (await answerOf(api.GET('/api/admin/doubts', { params: { query: { id } } }))).doubts;
  if (!doubt) throw new CliError(`There is no doubt ${id}. Somebody may have resolved it already.`);
  return { api, params: { path: { taskId: doubt.taskId, doubtId: id } } };
}

interface Decision {
  done?: boolean;
  notDone?: boolean;
  fail?: boolean;
  result?: string;
}

const OUTLOOKS = {
  done: 'has happened',
  'not-done': 'has not happened, and may run',
  fail: 'has not happened, and will not run again',
};

async function resolve(id: number, { done, notDone, fail, result: json }: Decision): Promise<void> {
  if (!done && !notDone && !fail) throw new CliError('Say what has happened: --done, --not-done or --fail.');
  const as = done ? 'done' : notDone ? 'not-done' : 'fail';
  const { api, params } = await openDoubt(id);
  const doubt = await answerOf(
    api.POST('/api/admin/tasks/{taskId}/doubts/{doubtId}/resolve', { params, body: { as, result: json } }),
  );
  result({ ...doubt, as }, `The ${titleOf(doubt)} in task ${doubt.taskId} ${OUTLOOKS[as]}. Its run goes on.`);
}

export function addDoubtCommands(program: Command): void {
  const doubts = program
    .command('doubts')
    .description('settle effects of which Moim cannot know whether they have happened');

  doubts
    .command('list')
    .description('list the doubts that wait for a person, oldest first')
    .argument('[WORKFLOW]')
    .addOption(new Option('--limit <N>', 'how many').argParser(wholeNumber(1, 1000)).default(100))
    .action(async (reference: string | undefined, { limit }: { limit: number }) => {
      const workflowId = reference === undefined ? undefined : (await openWorkflow(reference)).workflow.id;
      const found = await answerOf(
        (await connect()).GET('/api/admin/doubts', { params: { query: { workflowId, limit } } }),
      );
      const shown = table(
        found.doubts,
        {
          ID: (doubt) => doubt.id,
          WORKFLOW: (doubt) => doubt.workflow,
          EFFECT: titleOf,
          KEY: (doubt) => doubt.effectKey ?? '',
          STARTED: (doubt) => doubt.startedAt ?? 'never',
          WHY: (doubt) => REASONS[doubt.reason],
        },
        'Nothing is in doubt.',
      );
      result(found.doubts, shown);
    });

  doubts
    .command('get')
    .description("show a doubt with its effect's arguments. The audit log records that")
    .argument('<ID>', 'from "moim doubts list"', doubtId)
    .action(async (id: number) => {
      const { api, params } = await openDoubt(id);
      const doubt = await answerOf(api.GET('/api/admin/tasks/{taskId}/doubts/{doubtId}', { params }));
      const lines = [
        `The ${titleOf(doubt)} in task ${doubt.taskId} of ${doubt.workflow} is in doubt: ${REASONS[doubt.reason]}.`,
        `Key: ${doubt.effectKey}`,
        `Started: ${doubt.startedAt ?? 'never'}`,
        `Arguments: ${doubt.arguments}`,
        ...(doubt.error === null ? [] : [`Last error: ${doubt.error}`]),
      ];
      result(doubt, lines.join('\n'));
    });

  doubts
    .command('resolve')
    .description('say whether the effect has happened, once you have looked it up in the other system')
    .argument('<ID>', 'from "moim doubts list"', doubtId)
    .addOption(new Option('--done', 'it has happened').conflicts(['notDone', 'fail']))
    .addOption(
      new Option('--result <JSON>', 'with --done: what the effect returns to the steps').conflicts([
        'notDone',
        'fail',
      ]),
    )
    .addOption(new Option('--not-done', 'it has not happened, and may run').conflicts('fail'))
    .option(
      '--fail',
      'it has not happened, and shall not. An effect raises moim.EffectError, and an undo is given up',
    )
    .action(resolve);
}
