/** What a run asks people to approve, as its journal stores it. The request's digest is the SHA-256 of that text. */
import { z } from 'zod';
import type { JournalEvent } from '../journal';

const LONGEST_TITLE = 200;
const LONGEST_DETAILS = 16_384;
const MOST_DECIDERS = 10;

/** What a terminal would obey, and what a reader could not see or would see in another order. */
const UNSEEN = /(?![ \n])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu;

const asEscapes = (character: string) =>
  character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** The runner has put each text of the details in JSON's quotes, so an escape there stands for exactly one character. */
const visibleLines = (text: string) => text.replace(UNSEEN, asEscapes);

export const visibleLine = (text: string): string => visibleLines(text).replaceAll('\n', asEscapes);

/** Python counts code points. */
const upTo = (most: number) => z.string().refine((text) => Array.from(text).length <= most);

/** As in a role's binding: a member's name has no case. */
const deciders = z
  .string()
  .regex(/^(member|group):\P{C}{1,255}$/u)
  .transform((by) => (by.startsWith('member:') ? by.toLowerCase() : by).normalize());

/** The nonce keeps anyone who sees only the digest from guessing the details. */
const requestSchema = z.tuple([
  upTo(LONGEST_TITLE).transform(visibleLine),
  upTo(LONGEST_DETAILS).transform(visibleLines),
  deciders,
  z.int().min(1).max(MOST_DECIDERS),
  z.hex().length(32),
]);

/** From what a runner has sent, which is not trusted. Undefined if that is no request. */
export function storedRequestOf(sent: string): string | undefined {
  try {
    return JSON.stringify(requestSchema.parse(JSON.parse(sent)));
  } catch {
    return undefined;
  }
}

/** The start of an approval is what its deciders will see, so it is checked and made safe to show. */
export function withCheckedRequest<Event extends JournalEvent>(sent: Event, context: z.RefinementCtx): Event {
  if (sent.event !== 'started' || !sent.key.startsWith('approval ')) return sent;
  const value = sent.facts.until === undefined ? undefined : storedRequestOf(sent.value ?? '');
  if (value !== undefined) return { ...sent, value };
  context.addIssue({ code: 'custom', path: ['value'], message: 'is no request for approval' });
  return z.NEVER;
}

/** SQL for a row of `approvals`. */
const fieldOfRequest = (index: number) =>
  `(select value::json->>${index} from journal where task_id = approvals.task_id and position = started_position)`;

export const [TITLE, DETAILS, NONCE] = [fieldOfRequest(0), fieldOfRequest(1), fieldOfRequest(4)];
