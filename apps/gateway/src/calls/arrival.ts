import { type HeaderReader } from '@moim/service';
import { type CreatedIn, eventNamedBy, type Arrival } from '@moim/tasks';
import type { OpenCall } from './open-calls';

export const lastSeenOf = (header: HeaderReader) => eventNamedBy('Last-Event-ID', header);

/** How a call's message arrived. */
export const arrivalOf = (
  { principal, trace: { span } }: OpenCall,
  header: HeaderReader,
  dialect: CreatedIn,
): Arrival => ({
  dialect,
  span,
  idempotencyKey: header('idempotency-key'),
  answersSeq: eventNamedBy('Moim-Answers', header),
  answersOnlyIfSeen: header('moim-only-if-seen') === 'true',
  parentTaskId: principal.parent?.taskId,
  stepTaskId: principal.stepTaskId,
  depth: principal.parent?.depth,
  chain: principal.parent?.chain,
  customer: principal.served?.customer,
  user: principal.served?.user,
  storageRefusal: principal.storageRefusal,
});
