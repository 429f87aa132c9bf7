/** Runs outlive `moim up` itself, whatever they were doing. */
import { Agent, python, textOf, usePlatform } from '@moim/testing';
import { durable, post, runsOn, scripted } from './scripted';

const moim = usePlatform({ env: { MOIM_LEASE: '3s', MOIM_DRAIN_TIMEOUT: '200ms' } });
const { ledger } = moim;
const { suspended, callbackOf } = runsOn(moim);

const STEPS = scripted(python`
  async def between(name, data):
      await moim.effect("debit", pay, f"{name} debit", undo=refund)
      await moim.record("between", ledger.hold, name)
      return await moim.effect("credit", pay, f"{name} credit")

  async def inside(name, data):
      return await moim.effect("debit", pay_slowly, name, check=lambda name: f"found {name}")

  async def waits(name, data):
      await moim.effect("debit", pay, name)
      callback = moim.callback("bank")
      yield {"event": "status", "data": callback.url}
      yield await callback.wait()
`);

test.each(['SIGINT', 'SIGKILL'] as const)(
  'after %s and a new start, runs go on from between two effects, from inside one and from a wait',
  async (signal) => {
    const before = await moim.deploy(STEPS, durable());
    const names = ['between', 'inside', 'waits'].map((what) => `${what} ${signal}`);
    const [between, inside, waits] = names;
    const tasks = await Promise.all(names.map((name) => before.start(name)));
    await Promise.all([ledger.reached(between), ledger.reached(inside), suspended(tasks[2].id)]);
    const { pathname } = new URL(await callbackOf(before, tasks[2].id));

    await moim.stop(signal);
    await moim.start();
    await ledger.reached(between, 2);
    ledger.release(between);
    // The tests' platforms take other ports at each start.
    const { gatewayUrls } = moim.run;
    expect(await post(gatewayUrls[0] + pathname, 'answered')).toBe(202);

    const agent = new Agent(gatewayUrls, before.name, before.workflowId, before.cardId, before.token);
    const ended = await Promise.all(tasks.map(({ id }) => agent.settled(id)));
    expect(ended.map(textOf)).toEqual([`receipt for ${between} credit`, `found ${inside}`, 'answered']);
    const effects = [`${between} debit`, `${between} credit`, inside, waits, `${between} debit refund`];
    expect(effects.map((name) => ledger.count(name))).toEqual([1, 1, 1, 1, 0]);
  },
);
