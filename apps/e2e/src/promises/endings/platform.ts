import { type Agent, python, until, useSharedPlatform } from '@moim/testing';
import { CONFIRM, HELD } from '@moim/testing/steps';

export const moim = useSharedPlatform('brisk');
export const { ledger } = moim;

/** Runs its message as the body of a coroutine. `pay` waits at the ledger, and then notes the payment. */
export const SCRIPTED = python`
  import asyncio, concurrent.futures, multiprocessing, os, subprocess, sys, textwrap, threading
  import ledger

  # A child process imports this file too, and has only the ledger.
  if sys.argv[0] != "-c":
      import anyio, moim

  def pay(name):
      ledger.hold_blocking(name)
      ledger.note_blocking(name + " paid")

  async def pay_async(name):
      await ledger.hold(name)
      await ledger.note(name + " paid")

  def paying(name):
      return [sys.executable, "-c", f"import main; main.pay({name!r})"]

  async def run(data):
      scope = dict(globals())
      exec(compile("async def body(data):\n" + textwrap.indent(data["question"], " "), __file__, "exec"), scope)
      return await scope["body"](data)
`;

const PLAIN_PAYER = python`
  import ledger
  def run(data):
      ledger.hold_blocking(data["question"])
      ledger.note_blocking(data["question"] + " paid")
      return "paid"
`;

export let agent: Agent, held: Agent, confirm: Agent, payer: Agent, middle: Agent;
export const keysOf = (...agents: Agent[]) =>
  Object.fromEntries(agents.map(({ cardId, token }) => [`A2A_AUTH_KEY_${cardId}`, token]));

beforeAll(async () => {
  [held, confirm, payer] = await Promise.all([
    moim.deploy(HELD, { name: 'held', sandbox: { concurrency: 1 } }),
    moim.deploy(CONFIRM, { name: 'confirm' }),
    moim.deploy(PLAIN_PAYER, { name: 'payer' }),
  ]);
  middle = await moim.deploy(SCRIPTED, { name: 'middle', secrets: keysOf(confirm) });
  agent = await moim.deploy(SCRIPTED, { secrets: keysOf(held, confirm, payer, middle) });
});

/** The gateways come back on other ports, so the agents are addressed anew. */
export async function stopAndStart(): Promise<void> {
  await moim.stopAndStart();
  [agent, held, confirm, payer, middle] = [agent, held, confirm, payer, middle].map((each) =>
    each.through(moim.run.gatewayUrls[0]),
  );
}

export const failureOf = (task) => task.metadata.error.metadata;
const childrenOf = async (id: string): Promise<string[]> =>
  (await moim.sql('select id from tasks where parent_task_id = $1 order by id', [id])).map((row) => row.id);
export const childOf = async (id: string) => until(async () => (await childrenOf(id))[0]);
