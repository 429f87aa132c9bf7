import { Redis } from 'ioredis';
import { type Agent, python, stateOf, textOf, until, untilRecovered, useSharedPlatform } from '@moim/testing';
import { CONFIRM, COUNTER, HELD, streamedText } from '@moim/testing/steps';

const moim = useSharedPlatform();
const { ledger } = moim;
let held: Agent, counter: Agent, confirm: Agent;

beforeAll(async () => {
  [held, counter, confirm] = await Promise.all([HELD, COUNTER, CONFIRM].map((code) => moim.deploy(code)));
});

afterEach(() => untilRecovered(moim));

/** A round trip through the same gateway, which anything that it had already written would have overtaken. */
const roundTrip = () => fetch(`${moim.run.gatewayUrls[0]}/readyz`);

describe('accepted means stored', () => {
  test('no task id is given out before its commit', async () => {
    const table = await moim.lock('lock table task_events in share mode');
    let answer;
    const sending = confirm.start('hi').then((task) => (answer = task));
    await table.waiters(1, 'as fits');
    await roundTrip();
    expect(answer).toBeUndefined();
    await table.release();
    expect(await moim.sql('select from tasks where id = $1', [(await sending).id])).toHaveLength(1);
  });

  test('no event is streamed before its commit', async () => {
    const stream = await counter.stream('SendStreamingMessage', { message: counter.message('uncommitted') });
    await until(() => streamedText(stream.events) === '01234');
    const row = await moim.lock('select from tasks where id = $1 for update', [
      stream.events[0].data.result.task.id,
    ]);
    ledger.release('uncommitted');
    await row.waiters(1, 'with held');
    await roundTrip();
    expect(streamedText(stream.events)).toBe('01234');
    await row.release();
    expect(streamedText(await stream.done)).toBe('0123456789');
  });
});

describe('PostgreSQL is the only truth', () => {
  test('a turn runs although Redis was flushed with its announcement in it', async () => {
    const redis = new Redis(new URL(moim.run.redisUrl).pathname);
    ledger.release('flushed');
    const task = await moim.whilePaused('task-worker', async () => {
      // The paused worker's open request for a job must not take this one.
      await redis.client('KILL', 'TYPE', 'normal');
      const started = await until(async () => {
        const each = await held.start('flushed');
        return (await redis.llen('moim:announcements:wait')) > 0 && each;
      });
      await redis.flushall();
      return started;
    });
    redis.disconnect();
    expect(stateOf(await held.settled(task.id))).toBe('completed');
  });

  test('with Redis away: sends, streams, cancellation, new keys, rate limits and deploys all work', async () => {
    await moim.whilePaused('redis', async () => {
      const fresh = await moim.agent((await moim.deploy(COUNTER)).workflowId, { rateLimit: 1 });
      ledger.release('away');
      const stream = await fresh.stream('SendStreamingMessage', { message: fresh.message('away') });
      expect(streamedText(await stream.done)).toBe('0123456789');
      expect((await fresh.genosSend('away')).status).toBe(429);

      const { id } = await held.start('cancel while away');
      await ledger.reached('cancel while away');
      await held.cancel(id);
      expect(stateOf(await held.settled(id))).toBe('canceled');
    });
  });

  test('services that start while Redis is away use it once it is back', async () => {
    await moim.whilePaused('redis', () =>
      Promise.all(['gateway', 'admin-api', 'task-worker'].map((name) => moim.restart(name))),
    );
    const redis = new Redis(new URL(moim.run.redisUrl).pathname);
    const jobs = async () => Number(await redis.get('moim:announcements:id'));
    const before = await jobs();
    await until(async () => (await confirm.send('hi')) && (await jobs()) > before);
    await until(async () => (await redis.llen('moim:announcements:wait')) === 0);
    expect(await until(async () => (await redis.pubsub('NUMSUB', 'moim.registry.look-up'))[1])).toBe(1);
    redis.disconnect();
  });

  test('a stream loses nothing when Redis restarts in the middle of it', async () => {
    const stream = await counter.stream('SendStreamingMessage', { message: counter.message('restart') });
    await ledger.reached('restart');
    moim.signal('redis', 'SIGKILL');
    ledger.release('restart');
    expect(streamedText(await stream.done)).toBe('0123456789');
  });

  test('a gateway asks admin-api for a key, and looks it up itself while admin-api is away', async () => {
    const redis = new Redis(new URL(moim.run.redisUrl).pathname).on('error', () => undefined);
    const replies = [];
    await redis.on('message', (_, reply) => replies.push(reply)).subscribe('moim.registry.look-up.reply');
    await until(async () => {
      await (await moim.agent(confirm.workflowId, { caller: 'asked' })).send('hi');
      return replies.some((reply) => reply.includes('key:asked'));
    });
    redis.disconnect();

    const unseen = await moim.agent(confirm.workflowId);
    expect(stateOf(await moim.whilePaused('admin-api', () => unseen.send('hi')))).toBe('input-required');
  });

  test('a turn that finishes while PostgreSQL is down is committed afterwards, for a caller who waited', async () => {
    const waiting = held.send('outage');
    await ledger.reached('outage');
    const restarting = moim.restart('postgres', 'SIGQUIT');
    ledger.release('outage');
    await restarting;
    expect([textOf(await waiting), ledger.count('outage')]).toEqual(['finished outage', 1]);
  });
});

describe('a task outlives its client and its gateway', () => {
  test('a caller who hangs up finds the result later', async () => {
    const hangUp = new AbortController();
    const sending = held
      .send('hung up', { messageId: 'hung up' }, { signal: hangUp.signal })
      .catch(() => 'gone');
    await ledger.reached('hung up');
    hangUp.abort();
    await sending;
    ledger.release('hung up');
    expect(textOf(await held.send('hung up', { messageId: 'hung up' }))).toBe('finished hung up');
    expect(ledger.count('hung up')).toBe(1);
  });

  test('when a gateway is killed, another gives the snapshot and then the rest', async () => {
    const first = await counter.stream(
      'SendStreamingMessage',
      { message: counter.message('killed') },
      { gateway: 1 },
    );
    await until(() => streamedText(first.events) === '01234');
    process.kill(moim.pids('gateway')[1], 'SIGKILL');
    const { id } = (await first.done)[0].data.result.task;

    const second = await counter.stream('SubscribeToTask', { id });
    ledger.release('killed');
    expect(streamedText(await second.done)).toBe('0123456789');
    expect(second.events[0].id).toBe(first.events.at(-1).id);
  });

  test('readers who join a running task at any moment each get every event once, in order', async () => {
    const agent = await moim.deploy(python`
      import ledger
      async def run(data):
          for number in range(1200):
              if number % 100 == 0:
                  await ledger.hold(f"join {number // 100}")
              yield f"{number},"
          await ledger.hold("all joined")
    `);
    const { id } = await agent.start('hi');
    const streams = [];
    for (let reader = 0; reader < 12; reader++) {
      ledger.release(`join ${reader}`);
      streams.push(await agent.stream('SubscribeToTask', { id }, { gateway: reader % 2 }));
    }
    ledger.release('all joined');
    for (const { done } of streams) {
      const events = await done;
      expect(streamedText(events)).toBe(Array.from({ length: 1200 }, (_, number) => `${number},`).join(''));
      expect(events.map((event) => event.id - events[0].id)).toEqual(events.map((_, index) => index));
    }
  });

  test('a gateway that drains answers what finishes in time, and tells the others their task', async () => {
    const [quick, slow] = ['drain quick', 'drain slow'].map((text) =>
      held.genosSend(text, {}, { gateway: 1 }),
    );
    await Promise.all([ledger.reached('drain quick'), ledger.reached('drain slow')]);
    process.kill(moim.pids('gateway')[1], 'SIGTERM');
    await until(async () => (await fetch(`${moim.run.gatewayUrls[1]}/readyz`)).status === 503);
    ledger.release('drain quick');
    expect((await quick).result.status.state).toBe('completed');
    // Its client would otherwise send the next request on that connection, just as the gateway exits.
    expect((await quick).headers.get('connection')).toBe('close');

    const { status, error } = await slow;
    ledger.release('drain slow');
    expect([status, stateOf(await held.settled(error.data.taskId))]).toEqual([503, 'completed']);
  });

  test('a gateway that drains ends every stream with its reason, though its clients keep coming back', async () => {
    const [gateway] = moim.pids('gateway');
    const endings = new Set<string>();
    async function keepStreaming() {
      const params = { message: held.message('insistent') };
      while (moim.pids('gateway').includes(gateway)) {
        const stream = await held.stream('SendStreamingMessage', params).catch((error) => error);
        if (stream.message === 'fetch failed') return;
        if (stream.done) endings.add((await stream.done).at(-1)?.data.error?.message ?? 'broken off');
        else expect(stream.message).toContain('This gateway is shutting down');
      }
    }
    const clients = Array.from({ length: 20 }, keepStreaming);
    await ledger.reached('insistent', 20);
    process.kill(gateway, 'SIGTERM');
    await Promise.all(clients).finally(() => ledger.release('insistent'));
    expect([...endings]).toEqual([expect.stringContaining('The connection ends, but the task goes on')]);
  });
});
