/** The rules for what belongs to a customer: who a step acts for, who sees it, its files, and its erasure. */
import type { Entry, History, Posting, StoredTask } from './evidence';
import type { Findings } from './rules';

export function* checkCustomer(
  { order }: History,
  entry: Entry,
  postings: Posting[],
  tasks: StoredTask[],
): Findings {
  for (const { customer } of [...entry.starts, ...postings])
    if ((customer ?? undefined) !== order.customer)
      yield [
        'customer',
        `it was sent for ${order.customer ?? 'nobody'}, and a step saw ${customer ?? 'nobody'}`,
      ];
  for (const { listedFor } of tasks)
    if (listedFor !== order.customer)
      yield [
        'privacy',
        `it was sent for ${order.customer ?? 'nobody'}, and is listed for ${listedFor ?? 'nobody'}`,
      ];
}

/** What a client has found when it asked again. */
export function* checkLookUps({ files = [], leaks = [], erasure, order }: History): Findings {
  for (const { url, sha256, downloads } of files)
    for (const hash of downloads)
      if (hash !== sha256) yield ['files', `${url} ${hash === null ? 'was not found' : 'has other bytes'}`];
  for (const leak of leaks) yield ['privacy', leak];
  for (const what of erasure?.remains ?? []) yield ['erasure', `${what} is still there`];
  for (const count of erasure?.counts ?? [])
    if (count > (order.delegate ? 2 : 1)) yield ['erasure', `its erasure has taken ${count} tasks`];
}

/** An erased order, or its sub-task. The only transfers that are erased wait at a question, after their debit. */
export function* checkErased(tasks: StoredTask[], postings: Posting[]): Findings {
  for (const { state } of tasks) yield ['erasure', `it was erased, and is ${state}`];
  const books = postings.map(({ effect }) => effect).join(', ');
  if (books !== '' && books !== 'debit, refund')
    yield ['books', `it was erased, and the bank has posted: ${books}`];
}
