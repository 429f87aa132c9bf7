import { type Agent, stateOf, until, useSharedPlatform } from '@moim/testing';
import { CONFIRM, HELD } from '@moim/testing/steps';

const moim = useSharedPlatform('brisk');
const { ledger } = moim;
let held: Agent, confirm: Agent;

beforeAll(async () => {
  [held, confirm] = await Promise.all([
    moim.deploy(HELD, { sandbox: { concurrency: 1 } }),
    moim.deploy(CONFIRM),
  ]);
});

describe('a retried message is the same message', () => {
  test('sent to two gateways at once, it makes one task', async () => {
    await Promise.all([0, 1].map((gateway) => confirm.send('warm', {}, { gateway })));
    const table = await moim.lock('lock table task_events in share mode');
    const sends = [0, 1, 0].map((gateway) => held.send('twice', { messageId: 'twice' }, { gateway }));
    await table.waiters(2, 'as fits');
    await table.release();
    ledger.release('twice');
    const [first, ...others] = await Promise.all(sends);
    expect(others).toEqual([first, first]);
    expect([stateOf(first), ledger.count('twice')]).toEqual(['completed', 1]);
  });

  test('a repeated confirmation gets the finished task, not a refusal', async () => {
    const { id } = await confirm.send('pay');
    const answer = () => confirm.send('yes', { taskId: id, messageId: `yes to ${id}` });
    expect(await answer()).toEqual(await answer());
    expect(ledger.count(id)).toBe(1);
  });

  test("a repeat of a task's first message is not taken for the answer to its question", async () => {
    const { id } = await confirm.send('pay', { messageId: 'opening' });
    expect(stateOf(await confirm.send('pay', { messageId: 'opening', taskId: id }))).toBe('input-required');
    expect(ledger.count(id)).toBe(0);
  });

  test('Idempotency-Key stands in for a messageId, and the JSON-RPC id means nothing', async () => {
    const idOf = async (headers?) => (await confirm.genosSend('pay', {}, { headers })).result.id;
    expect(await idOf({ 'idempotency-key': 'k' })).toBe(await idOf({ 'idempotency-key': 'k' }));
    expect(await idOf()).not.toBe(await idOf());
  });
});

describe('a used id is refused for any other message', () => {
  const refusalOf = async (message: object, headers?) =>
    (await confirm.rpc('SendMessage', { message }, { headers })).error?.message;

  test("for another task's question, which stays open", async () => {
    const [a, b] = [await confirm.send('pay A'), await confirm.send('pay B')];
    await confirm.send('yes', { taskId: a.id, messageId: 'the yes' });
    expect(await refusalOf(confirm.message('yes', { taskId: b.id, messageId: 'the yes' }))).toContain(
      `was used before, in the task ${a.id}, and this message is for another task`,
    );
    expect([stateOf(await confirm.get(b.id)), ledger.count(b.id)]).toEqual(['input-required', 0]);
  });

  test('with other parts, for another conversation, or to begin a task', async () => {
    const { id } = await confirm.send('pay 100', { messageId: 'used', contextId: 'one' });
    await confirm.send('yes', { taskId: id, messageId: 'used answer' });
    expect([
      await refusalOf(confirm.message('pay 900', { messageId: 'used' })),
      await refusalOf(confirm.message('pay 100', { messageId: 'used', contextId: 'two' })),
      await refusalOf(confirm.message('yes', { messageId: 'used answer' })),
    ]).toEqual(
      ['with other parts', 'for another conversation', 'for an answer'].map((cause) =>
        expect.stringContaining(cause),
      ),
    );
  });

  test('as an Idempotency-Key too', async () => {
    const options = { headers: { 'idempotency-key': 'used key' } };
    await confirm.genosSend('pay 100', {}, options);
    expect((await confirm.genosSend('pay 900', {}, options)).error.data.detail).toMatch(
      /Idempotency-Key.*with other parts/,
    );
  });
});

test('a message without an id gets its task when only the answer to its commit was lost', async () => {
  const waiting = `select pid from pg_stat_activity where wait_event = 'SyncRep' and query like '%as fits%'`;
  async function setStandby(name: string) {
    await moim.sql(`alter system set synchronous_standby_names = '${name}'`);
    await moim.sql('select pg_reload_conf()');
  }
  ledger.release('in doubt');
  await setStandby('absent');
  // Any write shows when the setting is in force.
  await until(
    async () => (await moim.sql(`select from pg_stat_activity where wait_event = 'SyncRep'`)).length,
  );
  const sending = held.genosSend('in doubt');
  try {
    const [{ pid }] = await until(async () =>
      (await moim.sql(waiting)).length ? moim.sql(waiting) : undefined,
    );
    await moim.sql('select pg_terminate_backend($1)', [pid]);
  } finally {
    await setStandby('');
  }
  expect([(await sending).result?.status.state, ledger.count('in doubt')]).toEqual(['completed', 1]);
});
