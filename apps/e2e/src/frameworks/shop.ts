/** The model and the bank that the frameworks' examples talk to. Either can be held, so that a test can kill the agent there. */
import { randomUUID } from 'node:crypto';
import { json } from 'node:stream/consumers';
import { listen } from '@moim/testing/servers';
import { modelServer } from './model-server';

export async function openShop() {
  const paid: string[] = [];
  const holds: { bank?: Promise<unknown>; model?: Promise<unknown> } = {};
  const bankUrl = await listen(async (request, response) => {
    if (request.method === 'POST') {
      paid.push(((await json(request)) as { order: string }).order);
      await holds.bank;
    }
    response.writeHead(paid.length > 0 ? 200 : 404).end(JSON.stringify({ receipt: 'R-1' }));
  });
  const model = await modelServer((messages) => {
    const { role, content } = messages.at(-1);
    if (role === 'tool') return ['Done: ', holds.model ?? '', content];
    const order = /A-\d+/.exec(JSON.stringify(content))?.[0];
    if (order) return [{ tool: 'refund', arguments: JSON.stringify({ order }), id: randomUUID() }];
    return ['Hello', holds.model ?? '', ' there'];
  });
  const env = `OPENAI_BASE_URL=${model.url}\nOPENAI_MODEL=small\nBANK_URL=${bankUrl}\n`;

  /** Until the function that it returns is called. The bank has paid by the time that it holds its answer. */
  function hold(what: keyof typeof holds) {
    const { promise, resolve } = Promise.withResolvers<void>();
    holds[what] = promise;
    return () => {
      holds[what] = undefined;
      resolve();
    };
  }
  return { paid, requests: model.requests, env, hold };
}
