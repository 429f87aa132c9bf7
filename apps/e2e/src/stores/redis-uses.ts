import { randomUUID } from 'node:crypto';
import { type Agent, textOf, until } from '@moim/testing';
import type { Services } from './services';
import { another, type Valkey } from './valkey';

/** Moim also works without Redis, so this asks Redis itself, until it has seen each use. `servers[0]` has the jobs. */
export async function untilEachUseWorks(moim: Services, echo: Agent, servers: Valkey[], prefix: string) {
  const [{ client: jobs }] = servers;
  const ask = async <T>(question: (server: Valkey) => Promise<T[]>) =>
    (await Promise.all(servers.map(question))).flat();
  const keys = (pattern: string) => ask(({ client }) => client.keys(pattern));
  const messages: string[] = [];
  const listener = another(servers[0]).on('pmessage', (_, channel, text) =>
    messages.push(`${channel} ${text}`),
  );
  await listener.psubscribe('moim*');
  const earlier = [...(await keys('moim:rate:*')), ...(await keys('moim:sign-in:name:*'))];
  const hasNew = async (pattern: string) => (await keys(pattern)).some((key) => !earlier.includes(key));
  const [lastEvent] = await jobs.xrevrange(`${prefix}:announcements:events`, '+', '-', 'COUNT', 1);

  const hasTakenAJob = async () =>
    (await jobs.xrange(`${prefix}:announcements:events`, lastEvent ? `(${lastEvent[0]}` : '-', '+'))
      .flat(2)
      .includes('completed');
  const isSubscribed = async (channel: string) =>
    (await ask(({ client }) => client.pubsub('CHANNELS', channel))).length > 0;

  async function use() {
    const text = randomUUID();
    // A new key is in no cache, so the gateway looks it up.
    const caller = await moim.agent(echo.workflowId, { rateLimit: 5 });
    expect(textOf(await caller.send(text))).toBe(text);
    await moim.as(null)('POST', 'login', { name: text, password: 'a wrong guess' });
    return {
      jobs: await hasTakenAJob(),
      events: messages.some((message) => message.includes(text)),
      subscriptions: await isSubscribed('moim:shifts'),
      lookUps: messages.some((message) => message.startsWith('moim.registry.look-up.reply')),
      rateLimits: await hasNew('moim:rate:*'),
      throttle: await hasNew('moim:sign-in:name:*'),
    };
  }
  let seen = {};
  await until(async () => Object.values((seen = await use())).every(Boolean)).catch((error) => {
    throw new Error(`${JSON.stringify(seen)}\n${moim.logs}`, { cause: error });
  });
  listener.disconnect();
}
