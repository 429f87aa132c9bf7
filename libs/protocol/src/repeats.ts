/**
 * A completed task has its answer in an artifact and in its status. Clients of a stream show every event, so there the
 * answer is sent once.
 */
import { isSpoken, type Part, type TaskUpdate } from './model';

/** With the value `always`, a stream's last status has the answer too. */
export const STATUS_TEXT_HEADER = 'moim-status-text';

/** Google's ADK sends no header of its own, but marks the user's words and its function responses. */
export const isFromAdk = (parts: readonly Part[]): boolean =>
  parts.some(({ metadata = {} }) => 'is_user_input' in metadata || 'adk_type' in metadata);

/** `joinsChunks` is false for a reader that only displays chunks, and needs the whole text after them. */
export function withoutRepeatedText(update: TaskUpdate, joinsChunks: boolean): TaskUpdate {
  if (update.kind !== 'status' || !update.repeats || !update.status.message) return update;
  if (update.repeats === 'chunks' && !joinsChunks) return update;
  const { message } = update.status;
  const repeated = message.parts.find(isSpoken);
  const rest = message.parts.filter((part) => part !== repeated);
  // A message needs at least one part.
  const parts = rest.length === 0 && message.metadata ? [{ text: '' }] : rest;
  return {
    ...update,
    status: { ...update.status, message: parts.length > 0 ? { ...message, parts } : undefined },
  };
}
