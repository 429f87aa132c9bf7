/** The same transfer on Moim, Restate and DBOS. */
import { type Platform, python, stateOf, textOf, until } from '@moim/testing/harness';
import { check } from '../load';
import { post, startDbos, startRestate } from './peers';
import { deployDurable } from './workflows';

/** Against paying twice. `check` is Moim's look-up of an effect in doubt, and `keys` are idempotency keys. */
export type Guard = 'none' | 'check' | 'keys';

export interface Transfer {
  id: string;
  bank: string;
  guard: Guard;
}

export type Outcome = 'paid' | 'waits for a person';

export interface Payer {
  name: string;
  guards: Guard[];
  /** Resolves to a function that waits for the outcome, which may be called after a crash. */
  start(transfer: Transfer): Promise<() => Promise<Outcome>>;
  /** Kills the process that runs the transfers' Python. */
  crash(): Promise<void>;
}

const PAY = python`
  import json, moim, work

  async def book(transfer, side):
      return await work.book(transfer, side, moim.effect_key())

  async def find(transfer, side):
      return await work.is_booked(transfer, side) or moim.NOT_DONE

  # With a key, sending the request again is a safe way to learn its result.
  CHECKS = {"none": None, "check": find, "keys": book}

  async def run(data):
      transfer = json.loads(data["question"])
      await work.reach(transfer, "before")
      await moim.effect("debit", book, transfer, "debit", check=CHECKS[transfer["guard"]])
      await work.reach(transfer, "after")
      await moim.effect("credit", book, transfer, "credit", check=CHECKS[transfer["guard"]])
      return "paid"
`;

function paid(answer: unknown): Outcome {
  check(answer === 'paid', answer);
  return 'paid';
}

export async function payingOnMoim(platform: Platform): Promise<Payer> {
  const agent = await deployDurable(platform, PAY);
  async function outcomeOf(taskId: string): Promise<Outcome | undefined> {
    const task = await agent.get(taskId);
    if (stateOf(task) !== 'working') return paid(textOf(task));
    const doubts = await platform.sql('select from doubts where task_id = $1', [taskId]);
    return doubts.length > 0 ? 'waits for a person' : undefined;
  }
  return {
    name: 'Moim',
    guards: ['none', 'check', 'keys'],
    async start(transfer) {
      const { id } = await agent.start(JSON.stringify(transfer));
      return () => until(() => outcomeOf(id));
    },
    crash: () => platform.killSandboxes(agent),
  };
}

export async function payingOnRestate(stack: AsyncDisposableStack): Promise<Payer> {
  const { url, app } = await startRestate(stack);
  return {
    name: 'Restate',
    guards: ['none', 'keys'],
    start(transfer) {
      // The call is to Restate's server, and so outlives the crash.
      const answer = post(`${url}/pay`, transfer).catch(String);
      return Promise.resolve(() => answer.then(paid));
    },
    crash: () => app.crashAndRestart(),
  };
}

export async function payingOnDbos(stack: AsyncDisposableStack, platform: Platform): Promise<Payer> {
  // Several workers would share an executor's id, and each would recover every transfer.
  const { url, app } = await startDbos(stack, platform, 1);
  return {
    name: 'DBOS',
    guards: ['none', 'keys'],
    async start(transfer) {
      const id = await post(`${url}/start`, transfer);
      return () => post(`${url}/result`, id).then(paid);
    },
    crash: () => app.crashAndRestart(),
  };
}
