/** The customer reaches sub-agents, and no agent can make one up. */
import { type Agent, Issuer, python, stateOf, textOf, until, useSharedPlatform } from '@moim/testing';
import { durable, keyOf, post, runsOn } from '../durable/scripted';
import { refusalOf, WHO } from './who';

const moim = useSharedPlatform();
const { ledger } = moim;
let bank: Issuer;
let leaf: Agent, lender: Agent;

const listing = (more: object = {}) => ({ users: { issuers: ['bank'], ...more } });

/** Answers with what it knows, followed by what the next agent knows. */
const callerOf = (next: Agent) => python`
  import json, moim

  async def run(data):
      forged = {"user": {"issuer": "bank", "subject": "somebody else"}}
      try:
          below = (await moim.call(${next.cardId}, "who", metadata=forged)).text
      except moim.CallError as error:
          below = json.dumps(str(error))
      return json.dumps({key: data["a2a"][key] for key in ("user", "chain")}) + "\n" + below
`;

/** Gives its pass away, as a hostile master could. "hold" keeps the turn running. */
const LENDER = python`
  import ledger
  from moim_runner.steps.context import current_turn

  async def run(data):
      yield current_turn.get().turn_pass
      if data["question"] != "end":
          await ledger.hold(data["question"])
`;

const linesOf = (task) =>
  textOf(task)
    .split('\n')
    .map((line) => JSON.parse(line));

beforeAll(async () => {
  bank = await Issuer.at(moim);
  await moim.admin('POST', 'tenants', { name: 'other' });
  [leaf, lender] = await Promise.all([
    moim.deploy(WHO, {
      name: 'leaf',
      manifest: { tenant: 'other', ...listing({ required: true, claims: ['tier'] }) },
    }),
    moim.deploy(LENDER, { manifest: listing() }),
  ]);
});

test('each agent gets the customer with the claims that it lists, and the workflows before it', async () => {
  const middle = await moim.deploy(callerOf(leaf), {
    name: 'middle',
    manifest: { ...listing(), calls: ['other/leaf'] },
  });
  await moim.decide('approve', 'default/middle', 'other/leaf');
  const manifest = listing({ claims: ['locale'] });
  const top = await moim.deploy(callerOf(middle), { name: '창구', manifest, secrets: keyOf(middle) });

  const task = await top.withToken(await bank.token('a', { tier: 'gold', locale: 'ko' })).send('who');
  const user = (claims: object) => ({ issuer: 'bank', subject: 'a', claims });
  expect(linesOf(task)).toEqual([
    { user: user({ locale: 'ko' }), chain: [] },
    { user: user({}), chain: ['default/창구'] },
    {
      user: user({ tier: 'gold' }),
      chain: ['default/창구', 'default/middle'],
      caller: 'workflow:default/middle',
    },
  ]);
});

test('an agent that does not list the issuer gets no customer and passes none on, yet its tasks stay apart', async () => {
  const middle = await moim.deploy(callerOf(leaf), { secrets: keyOf(leaf) });
  const top = await moim.deploy(callerOf(middle), { manifest: listing(), secrets: keyOf(middle) });
  const [, own, below] = linesOf(await top.withToken(await bank.token('a')).send('who'));
  expect(own.user).toBeNull();
  expect(below).toContain("It and every agent before it must list the customer's issuer");
  expect(await moim.sql('select customer from tasks where workflow_id = $1', [middle.workflowId])).toEqual([
    { customer: null },
  ]);
  expect((await middle.rpc('ListTasks', {})).result.tasks).toEqual([]);
});

test('the customer outlives the token, through a retry, a crash and a suspension', async () => {
  const steps = python`
    import os, ledger, moim

    async def run(data):
        if data["question"] == "wait":
            callback = moim.callback("later")
            yield {"event": "status", "data": callback.url}
            await callback.wait()
        if await ledger.note(data["question"] + " attempt") == 1:
            await ledger.hold("until the token has expired")
            os._exit(1)
        yield (await moim.call(${leaf.cardId}, "who")).text
  `;
  const options = { manifest: listing(), secrets: keyOf(leaf) };
  const [retried, suspended] = await Promise.all([
    moim.deploy(steps, { ...options, sandbox: { retries: 1 } }),
    moim.deploy(steps, durable(options)),
  ]);
  const renewed = await bank.token('a');
  const token = await bank.token('a', { tier: 'gold', exp: Math.floor(Date.now() / 1000) + 3 });
  const tasks = await Promise.all([
    retried.withToken(token).start('now'),
    suspended.withToken(token).start('wait'),
  ]);
  await runsOn(moim).suspended(tasks[1].id);
  await until(async () => (await refusalOf(retried.withToken(token))).includes('has expired'));
  await post(await runsOn(moim).callbackOf(suspended.withToken(renewed), tasks[1].id));
  ledger.release('until the token has expired');

  for (const [index, agent] of [retried, suspended].entries()) {
    const task = await agent.withToken(renewed).settled(tasks[index].id);
    expect(linesOf(task)[0].user).toEqual({ issuer: 'bank', subject: 'a', claims: { tier: 'gold' } });
  }
  expect([ledger.count('now attempt'), ledger.count('wait attempt')]).toEqual([2, 2]);
});

describe("a turn's pass", () => {
  const withPass = (pass: string, more?: object) => ({ headers: { 'moim-turn': pass, ...more } });
  async function passOf(subject: string, text: string) {
    const customer = lender.withToken(await bank.token(subject));
    const { id } = await customer.start(text);
    const pass = await until(async () => (await customer.get(id)).artifacts?.[0].parts[0].text);
    return { id, pass, customer };
  }

  test('stands for its customer only while its task is being worked on', async () => {
    const { id, pass, customer } = await passOf('a', 'lend');
    expect(linesOf(await leaf.send('who', {}, withPass(pass)))[0].user.subject).toBe('a');
    ledger.release('lend');
    expect(stateOf(await customer.settled(id))).toBe('completed');
    await moim.sql(`update tasks set updated_at = updated_at - interval '11 seconds' where id = $1`, [id]);
    expect(await refusalOf(leaf, withPass(pass))).toMatch(/^403 .* no longer serves its customer/);
  });

  test('tells its holder nothing about the customer', async () => {
    const { id, pass } = await passOf('a', 'read');
    const [{ customer_id: customerId }] = await moim.sql('select customer_id from tasks where id = $1', [id]);
    const told = Buffer.from(pass.split('.')[1], 'base64url').toString();
    expect([told.includes(id), told.includes(customerId)]).toEqual([true, false]);
    ledger.release('read');
  });

  test("cannot be rewritten for another customer, or be combined with another's token", async () => {
    const [own, other] = [await passOf('a', 'own'), await passOf('b', 'other')];
    const [purpose, , ...signed] = own.pass.split('.');
    const forged = [purpose, other.pass.split('.')[1], ...signed].join('.');
    expect(await refusalOf(leaf, withPass(forged))).toMatch(/^503 .* not signed with a key/);
    expect(await refusalOf(leaf, withPass(own.pass, { 'moim-user-token': await bank.token('b') }))).toMatch(
      /^401 .* whom the calling turn serves/,
    );
    expect(await refusalOf(leaf, withPass(own.pass, { 'moim-user-token': await bank.token('a') }))).toBe(
      '200',
    );
    for (const name of ['own', 'other']) ledger.release(name);
  });
});
