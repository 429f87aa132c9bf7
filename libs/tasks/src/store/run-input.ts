/** Reads what an attempt needs to replay a durable run. */
import { BatchColumns, type BatchValues, type Database, statement } from '@moim/database';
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

type RunHead = Pick<StoredRun, 'input' | 'context'> & { taskId: string; run: number };

/** The lock waits for a callback that is being accepted. So none that came in time is missing from the journal. */
const READ_RUNS = statement<{ taskIds: string[] }, RunHead>(
  'read runs',
  /* sql */ `
    select task_id as "taskId", first_turn as run, input, context from runs where task_id = any($taskIds::uuid[]) for share`,
);

const HEADS = new BatchColumns<RunHead>('head', {
  task_id: ['uuid', ({ taskId }) => taskId],
  run: ['int', ({ run }) => run],
});

const READ_JOURNALS = statement<
  { head: BatchValues },
  { taskId: string; journalJson: string; events: TaskEvent[] | null }
>(
  'read journals for replays',
  /* sql */ `
    select task_id as "taskId",
      (select coalesce(array_to_json(array_agg(json_build_array(key, event, facts, value) order by position)), '[]')::text
       from journal where task_id = head.task_id and run = head.run) as "journalJson",
      (select json_agg(event order by seq) from task_events where task_id = head.task_id and seq > (
         select seq from task_events where task_id = head.task_id and excerpt is not null and state = 'submitted'
         order by seq desc limit 1)) as events
    from ${HEADS.table()}`,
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

/** By task. One that has no open run is left out. */
export async function readStoredRuns(database: Database, taskIds: string[]): Promise<Map<string, StoredRun>> {
  const runs = new Map<string, StoredRun>();
  const heads = taskIds.length > 0 ? await database.run(READ_RUNS, { taskIds }) : [];
  if (heads.length === 0) return runs;
  const rows = await database.run(READ_JOURNALS, { head: HEADS.valuesOf(heads) });
  const journals = new Map(rows.map((row) => [row.taskId, row]));
  for (const { taskId, input, context } of heads) {
    const read = journals.get(taskId);
    const shown = shownIn(read?.events ?? []);
    runs.set(taskId, { input, context, journalJson: read?.journalJson ?? '[]', shown });
  }
  return runs;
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
