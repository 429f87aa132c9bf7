/** Transfers whose process is killed before, inside and after the debit, judged by the bank's books. */
import { randomUUID } from 'node:crypto';
import { until } from '@moim/testing/harness';
import { judge, show } from '../figures';
import { startMoim } from '../hosts';
import { Bank, type Moment, MOMENTS } from './bank';
import { type Guard, type Payer, payingOnDbos, payingOnMoim, payingOnRestate } from './payers';

const TRANSFERS = 10;

const GUARD_TITLES: Record<Guard, string> = {
  none: 'with no guard',
  check: 'with a check',
  keys: 'with idempotency keys',
};

/** One kill hits all the transfers, each of which is held at its own moment. */
async function crashDuringTransfers(payer: Payer, bank: Bank, url: string) {
  async function start(guard: Guard, moment: Moment) {
    const id = randomUUID();
    bank.expected.set(id, moment);
    return { id, guard, moment, finish: await payer.start({ id, bank: url, guard }) };
  }
  const started = [];
  for (const guard of payer.guards)
    for (const moment of MOMENTS)
      for (let count = 0; count < TRANSFERS; count++) started.push(await start(guard, moment));
  await until(() => bank.expected.size === 0);
  await payer.crash();

  const ended = [];
  for (const transfer of started) ended.push({ ...transfer, outcome: await transfer.finish() });
  return ended.map((transfer) => {
    const [debits, credits] = [bank.count(transfer.id, 'debit'), bank.count(transfer.id, 'credit')];
    return {
      ...transfer,
      isDoubled: debits > 1 || credits > 1,
      isIncomplete: debits === 0 || credits === 0,
      waits: transfer.outcome === 'waits for a person',
    };
  });
}

export async function measureCrashes(stack: AsyncDisposableStack): Promise<void> {
  const platform = await startMoim(stack);
  const bank = new Bank();
  const url = await bank.start(stack);
  const moim = await payingOnMoim(platform);

  for (const payer of [moim, await payingOnRestate(stack), await payingOnDbos(stack, platform)]) {
    const all = await crashDuringTransfers(payer, bank, url);
    for (const guard of payer.guards) {
      const transfers = all.filter((each) => each.guard === guard);
      console.log(`${payer.name} ${GUARD_TITLES[guard]}, ${TRANSFERS} transfers for each moment`);
      for (const moment of MOMENTS) {
        const count = (fact: 'isDoubled' | 'isIncomplete' | 'waits') =>
          transfers.filter((each) => each.moment === moment && each[fact]).length;
        const rest = `${count('isIncomplete')} without a credit, ${count('waits')} wait for a person`;
        show(`Killed ${moment} the debit: booked twice`, [count('isDoubled')], rest);
      }
      // Without a guard the peers promise nothing, and Moim may leave a transfer to a person.
      if (guard === 'none' && payer !== moim) continue;
      const wrong = transfers.filter(
        ({ isDoubled, isIncomplete, waits }) => isDoubled || (isIncomplete && !(waits && guard === 'none')),
      );
      judge('Wrong transfers', [wrong.length], 'at most', 0);
    }
  }
}
