import { invalidField } from '@moim/protocol';
import type { CreatedIn, Origin } from '@moim/tasks';
import type { OpenCall } from './open-calls';

/** Takes a name in lower case. An empty header counts as absent. */
export type HeaderReader = (name: string) => string | undefined;

export function lastSeenOf(header: HeaderReader): number | undefined {
  const id = header('last-event-id');
  if (id === undefined) return undefined;
  if (!/^[1-9]\d{0,8}$/.test(id)) throw invalidField('Last-Event-ID', 'is not the id of an event');
  return Number(id);
}

/** How a call's message arrived. */
export const originOf = (
  { access, trace: { span, turn } }: OpenCall,
  header: HeaderReader,
  dialect: CreatedIn,
): Origin => ({
  dialect,
  span,
  idempotencyKey: header('idempotency-key'),
  parentTaskId: turn?.taskId,
  depth: turn && turn.depth + 1,
  storageRefusal: access.storageRefusal,
});
