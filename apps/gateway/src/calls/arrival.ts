import { type CreatedIn, eventNamedBy, type Arrival } from '@moim/tasks';
import type { OpenCall } from './open-calls';

/** Takes a name in lower case. An empty header counts as absent. */
export type HeaderReader = (name: string) => string | undefined;

export const lastSeenOf = (header: HeaderReader) => eventNamedBy('Last-Event-ID', header);

/** How a call's message arrived. */
export const arrivalOf = (
  { access, trace: { span, turn } }: OpenCall,
  header: HeaderReader,
  dialect: CreatedIn,
): Arrival => ({
  dialect,
  span,
  idempotencyKey: header('idempotency-key'),
  answersSeq: eventNamedBy('Moim-Answers', header),
  parentTaskId: turn?.taskId,
  depth: turn && turn.depth + 1,
  storageRefusal: access.storageRefusal,
});
