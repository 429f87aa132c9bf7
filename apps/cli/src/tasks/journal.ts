import { type Answer, durationOf } from '@moim/admin-client';
import { table } from '../output';
import { answerOf, connect } from '../platform/admin-api';

type Journal = Answer<'getJournal'>;
type Entry = Journal['entries'][number] & { arguments?: string | null; outcome?: string | null };

const PAGE = 1000;

export async function readJournal(taskId: string, withValues: boolean) {
  const api = await connect();
  const entries: Entry[] = [];
  for (;;) {
    const params = { path: { taskId }, query: { after: entries.at(-1)?.position ?? 0, limit: PAGE } };
    const page: Journal = withValues
      ? await answerOf(api.GET('/api/admin/tasks/{taskId}/journal/values', { params }))
      : await answerOf(api.GET('/api/admin/tasks/{taskId}/journal', { params }));
    entries.push(...page.entries);
    if (page.entries.length < PAGE) return { run: page.run, entries };
  }
}

function describeRun(run: NonNullable<Journal['run']>): string {
  const waits = `is suspended${run.wakesAt === null ? '' : ` until ${run.wakesAt} at the latest`}`;
  const undoes = run.isUndoing ? ' It is undoing its effects.' : '';
  return `The run is on revision ${run.revision}, and ${run.isSuspended ? waits : 'is under way'}.${undoes}`;
}

export function describeWait({ cause, name }: NonNullable<Entry['waitsFor']>): string {
  const causes = {
    sleep: 'a sleep',
    question: 'a question',
    callback: `the callback ${name}`,
    approval: `an approval by ${name}`,
    'sub-agent': `the sub-agent ${name}`,
    doubt: `a doubt about ${name}`,
  };
  return `for ${causes[cause]}`;
}

function secondsOf(entry: Entry): string {
  const milliseconds = durationOf(entry);
  return milliseconds === null ? '' : (milliseconds / 1000).toFixed(3);
}

function remarkOn({ waitsFor, until, settledBy, subTaskId, effectKey }: Entry): string {
  const remarks = [
    waitsFor && describeWait(waitsFor),
    until && `until ${until}`,
    settledBy && `settled by ${settledBy}`,
    subTaskId && `task ${subTaskId}`,
    effectKey && `key ${effectKey}`,
  ];
  return remarks.filter(Boolean).join(', ');
}

export function describeJournal(
  { run, entries }: { run: Journal['run']; entries: Entry[] },
  withValues = false,
): string {
  const values = {
    ARGUMENTS: (entry: Entry) => entry.arguments ?? '',
    OUTCOME: (entry: Entry) => entry.outcome ?? '',
  };
  const shown = table(
    entries,
    {
      STARTED: (entry) => entry.startedAt,
      CALL: ({ kind, name, occurrence }) =>
        [kind, name, occurrence > 1 && `#${occurrence}`].filter(Boolean).join(' '),
      STATE: (entry) => entry.state,
      SECONDS: secondsOf,
      ABOUT: remarkOn,
      ...(withValues && values),
    },
    'The task has no journal.',
  );
  return run ? `${shown}\n${describeRun(run)}` : shown;
}
