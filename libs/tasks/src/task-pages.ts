import type { Database } from '@moim/database';
import { invalidField, type TaskPage, type TaskQuery, withHistoryLength } from '@moim/protocol';
import { z } from 'zod';
import { type CallerScope, SMALL_BYTES } from './scope';
import { type Cursor, pageTasks, readEventsOfTasks } from './store/paging';
import { foldRows } from './store/snapshots';

/** A page ends early past this much content. It always holds one task. */
const MOST_BYTES = 32 * 1024 * 1024;

const micros = z
  .string()
  .regex(/^\d{16}$/)
  .transform(Number);
const tokenSchema = z.tuple([micros, micros, z.uuid()]);

const tokenOf = ({ asOf, position, id }: Cursor) =>
  Buffer.from(`${asOf} ${position} ${id}`).toString('base64url');

/** A token holds only a place in time, so a forged one shows nothing that is not the caller's. */
function cursorOf(token: string): Cursor {
  const parsed = tokenSchema.safeParse(Buffer.from(token, 'base64url').toString().split(' '));
  if (!parsed.success) throw invalidField('pageToken', 'is not the nextPageToken of an earlier page');
  const [asOf, position, id] = parsed.data;
  return { asOf, position, id };
}

export async function readTaskPage(
  database: Database,
  scope: CallerScope,
  query: TaskQuery,
): Promise<TaskPage> {
  const after = query.pageToken === undefined ? undefined : cursorOf(query.pageToken);
  const found = await pageTasks(database, scope, query, after);
  let bytes = 0;
  const page = found.tasks
    .slice(0, query.pageSize)
    .filter((task, index) => (bytes += task.bytes) <= MOST_BYTES || index === 0);
  const pageBytes = page.reduce((sum, task) => sum + task.bytes, 0);
  if (pageBytes > SMALL_BYTES) scope.beforeLargeRead?.(pageBytes);

  const events = await readEventsOfTasks(
    database,
    page.map(({ id }) => id),
    query,
  );
  const tasks = page.flatMap(({ id: taskId }) => {
    const task = foldRows(taskId, '1.0', events.get(taskId) ?? [])?.record.task;
    if (!task) return [];
    // It may have moved on between the two reads.
    return query.state && task.status.state !== query.state
      ? []
      : [withHistoryLength(task, query.historyLength)];
  });
  const last = page.at(-1);
  const nextPageToken = last && found.tasks.length > page.length ? tokenOf(last) : '';
  return { tasks, nextPageToken, totalSize: found.total };
}
