import { log } from '@moim/service';
import type { OpenCall } from '../calls/open-calls';
import { refusalOf } from '../calls/refusals';
import type { Exchange, Outlet } from '../calls/exchange';
import type { Updates } from './operations';
import type { Tailoring } from './readers';

/** Nothing more is read for a reader that is behind, and one that takes nothing for too long is dropped. */
async function waitForReader(outlet: Outlet, call: OpenCall, patienceMs: number): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<'drained' | 'cut off' | 'too slow'>();
  const onDrain = () => resolve('drained');
  call.onCutOff = () => resolve('cut off');
  outlet.writable.once('drain', onDrain);
  const timer = setTimeout(() => resolve('too slow'), patienceMs);
  const reason = call.isCutOff ? 'cut off' : await promise;
  clearTimeout(timer);
  outlet.writable.off('drain', onDrain);
  if (reason === 'drained') return;

  if (reason === 'too slow') {
    log.info(call.trace.span.ids, 'a slow reader was dropped');
    outlet.drop();
  }
  throw call.whyCutOff();
}

/** Sends a task's updates to one reader. A stream that ends early says why. */
export async function streamUpdates(
  exchange: Exchange,
  call: OpenCall,
  updates: Updates,
  tailor: Tailoring,
  patienceMs: number,
) {
  const outlet = exchange.openStream();
  try {
    for await (const batch of updates) {
      for (const { seq, update, last } of batch) {
        if (update.kind === 'status') call.trace.showsState(update.status.state);
        const events = exchange.dialect.streamEvents(tailor(update), last);
        // The reader has the id of the event that it resumes from.
        const id = update.kind === 'snapshot' && update.resumed ? undefined : seq;
        for (const event of events) {
          if (!outlet.write(event, event === events.at(-1) ? id : undefined))
            await waitForReader(outlet, call, patienceMs);
        }
        if (last) return outlet.end();
      }
    }
    throw call.whyCutOff();
  } catch (error) {
    const refusal = refusalOf(error, call.trace);
    outlet.end(refusal);
    throw refusal;
  }
}
