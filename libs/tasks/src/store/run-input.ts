/** Reads what an attempt needs to replay a durable run. */
import { type Database, statement } from '@moim/database';
import { RESPONSE_ID, textOf } from '@moim/protocol';
import type { TaskEvent } from '../events';
import type { JournalEvent } from '../journal';

/** The events of the current turn that the caller has seen, and that a replay must not send again. */
interface Shown {
  response: string;
  /** For each progress report and artifact chunk: the artifact's id or null, and the runner's mark. */
  marks: [string | null, string][];
}

export interface StoredRun {
  input: string;
  context: string | null;
  /** A JSON array of `[key, event, facts, value]`. It can be large, and is only passed on. */
  journalJson: string;
  shown: Shown;
}

/** The lock waits for a callback that is being accepted. So none that came in time is missing from the journal. */
const READ_RUN = statement<{ taskId: string }, Pick<StoredRun, 'input' | 'context'> & { run: number }>(
  'read run',
  /* sql */ `select first_turn as run, input, context from runs where task_id = $taskId for share`,
);

const READ_JOURNAL = statement<
  { taskId: string; run: number },
  { journalJson: string; events: TaskEvent[] | null }
>(
  'read journal for a replay',
  /* sql */ `
    select
      (select coalesce(array_to_json(array_agg(json_build_array(key, event, facts, value) order by position)), '[]')::text
       from journal where task_id = $taskId and run = $run) as "journalJson",
      (select json_agg(event order by seq) from task_events where task_id = $taskId and seq > (
         select seq from task_events where task_id = $taskId and excerpt is not null and state = 'submitted'
         order by seq desc limit 1)) as events`,
);

function shownIn(events: TaskEvent[]): Shown {
  const shown: Shown = { response: '', marks: [] };
  for (const event of events) {
    if (event.kind === 'message') continue;
    const artifactId = event.kind === 'artifact' ? event.artifact.artifactId : null;
    if (event.mark) shown.marks.push([artifactId, event.mark]);
    else if (event.kind === 'artifact' && artifactId === RESPONSE_ID)
      shown.response = (event.append ? shown.response : '') + textOf(event.artifact.parts);
  }
  return shown;
}

export async function readStoredRun(database: Database, taskId: string): Promise<StoredRun | undefined> {
  const [run] = await database.run(READ_RUN, { taskId });
  if (!run) return undefined;
  const [read] = await database.run(READ_JOURNAL, { taskId, run: run.run });
  const { input, context } = run;
  return { input, context, journalJson: read?.journalJson ?? '[]', shown: shownIn(read?.events ?? []) };
}

const READ_EFFECT_EVENTS = statement<{ taskId: string }, Omit<JournalEvent, 'value'>>(
  "read the events of a run's effects",
  /* sql */ `
    select key, event, facts from journal
    where task_id = $taskId and run = (select first_turn from runs where task_id = $taskId)
      and (starts_with(key, 'effect ') or starts_with(key, 'undo '))
    order by position`,
);

export const readEffectEvents = (database: Database, taskId: string) =>
  database.run(READ_EFFECT_EVENTS, { taskId });
