/** Holds a durable transfer's task against the bank's books. */
import { isUnapproved } from './approval-checker';
import type { History, Posting, StoredTask } from './evidence';
import type { Findings } from './rules';

/** By a task's state, what its books may be. */
const SOUND_BOOKS: Record<string, string[] | undefined> = {
  completed: ['debit, credit'],
  failed: ['debit, refund'],
  canceled: ['', 'debit, refund'],
  rejected: [''],
};

export function* checkBooks(task: StoredTask, postings: Posting[], history: History): Findings {
  const { state, text, effects: told } = task;
  const sound = isUnapproved(task) ? [''] : SOUND_BOOKS[state];
  const effects = postings.map(({ effect }) => effect);
  const books = effects.join(', ');
  if (new Set(effects).size < effects.length) yield ['twice', `the bank has posted: ${books}`];
  else if (sound?.includes(books) === false)
    yield ['books', `it is ${state} (${text}), and the bank has posted: ${books || 'nothing'}`];
  else if (state === 'completed' && books && text !== postings.map(({ receipt }) => receipt).join(', '))
    yield ['books', `it names receipts that are not its own: ${text}`];
  else if ((told?.undone ?? 0) !== Number(effects.includes('refund')) || told?.standing)
    yield ['books', `it says ${JSON.stringify(told)}, and the bank has posted: ${books || 'nothing'}`];

  const ending = history.observations.find((seen) => seen.state in SOUND_BOOKS);
  if (ending && postings.some(({ at }) => at > ending.at))
    yield ['stops', `the bank has posted for it after the client saw ${ending.state}`];
}
