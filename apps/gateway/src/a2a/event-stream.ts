import type { ServerResponse } from 'node:http';
import { log } from '@moim/service';
import type { GatewaySettings } from '../settings';
import { type Exchange, refusalOf } from './exchange';
import type { OpenCall } from './open-calls';
import type { Updates } from './operations';

const HEADERS = {
  'content-type': 'text/event-stream; charset=utf-8',
  'cache-control': 'no-cache, no-transform',
  'x-accel-buffering': 'no',
};

const frame = (data: unknown, event?: string, id?: number): string =>
  `${event ? `event: ${event}\n` : ''}${id ? `id: ${id}\n` : ''}data: ${JSON.stringify(data)}\n\n`;

/** Nothing more is read for a reader that is behind, and one that takes nothing for too long is dropped. */
async function waitForReader(response: ServerResponse, call: OpenCall, patienceMs: number): Promise<void> {
  if (call.isCutOff) return;
  const { promise, resolve } = Promise.withResolvers<undefined>();
  const resume = (call.onCutOff = () => resolve(undefined));
  response.once('drain', resume);
  const timer = setTimeout(() => {
    log.info({ taskId: call.taskId }, 'a slow reader was dropped');
    response.destroy();
  }, patienceMs);
  await promise;
  clearTimeout(timer);
  response.off('drain', resume);
}

/** Sends a task's updates as server-sent events. A stream that ends early says why in its last event. */
export async function sendEventStream(
  exchange: Exchange,
  call: OpenCall,
  updates: Updates,
  settings: GatewaySettings,
) {
  const { dialect, id } = exchange;
  const response = exchange.reply.hijack().raw.writeHead(200, HEADERS);
  const heartbeat = setInterval(() => response.write(':\n\n'), settings.MOIM_STREAM_HEARTBEAT);
  try {
    for await (const batch of updates) {
      const frames = batch.flatMap(({ seq, update, last }) =>
        dialect.streamEvents(update, id, last).map(({ data, event }) => frame(data, event, seq)),
      );
      const flowing = response.write(frames.join(''));
      if (batch.at(-1)?.last) return;
      if (!flowing) await waitForReader(response, call, settings.MOIM_SLOW_READER_TIMEOUT);
    }
    throw call.whyCutOff();
  } catch (error) {
    const refusal = refusalOf(error);
    response.write(frame(exchange.errorBody(refusal), 'error'));
    throw refusal;
  } finally {
    clearInterval(heartbeat);
    response.end();
  }
}
