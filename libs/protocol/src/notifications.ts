import { isSettled, type Task, type TaskUpdate } from './model';
import type { DialectName } from './operations';
import { v03Task } from './v03/dialect';
import { v1StreamResponse } from './v1/wire';

export interface Notification {
  mediaType: string;
  body: string;
}

/**
 * What a webhook is sent for an update, in the dialect that its config was made in. A2A 0.3 sends the whole task,
 * and so only when its state changes: for each chunk of a stream that would be quadratic.
 */
export async function notificationOf(
  dialect: DialectName,
  update: TaskUpdate,
  taskByThen: () => Promise<Task>,
): Promise<Notification | undefined> {
  if (dialect === '1.0')
    return { mediaType: 'application/a2a+json', body: JSON.stringify(v1StreamResponse(update)) };
  if (update.kind === 'artifact') return undefined;
  if (update.kind === 'status' && update.status.message && !isSettled(update.status.state)) return undefined;
  const task = update.kind === 'snapshot' ? update.task : await taskByThen();
  return { mediaType: 'application/json', body: JSON.stringify(v03Task(task)) };
}
