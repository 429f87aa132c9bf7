/** One rise and fall of a workflow's load, which both drivers go through. */
import { type Platform, python, type Release, textOf, until } from '@moim/testing';

/** Answers with an id of its sandbox. Any other message than "where" first waits at the ledger. */
export const PLACED = python`
  import uuid, ledger
  SANDBOX = uuid.uuid4().hex

  async def run(data):
      if data["question"] != "where":
          await ledger.hold(data["question"])
      return SANDBOX
`;

/** Resolves when one of two sandboxes is retired, while each still has a turn. `finish` lets those end. */
export async function scaleUpAndDown(moim: Platform | Release, sandbox: object = {}) {
  const { ledger } = moim;
  const agent = await moim.deploy(PLACED, {
    sandbox: { maxReplicas: 2, concurrency: 8, scaleDownAfter: '1s', ...sandbox },
  });
  const ready = async () => (await moim.describe(agent)).sandbox.ready;
  expect(await ready()).toBe(1);

  // One sandbox has four of the eight slots.
  const rush = await Promise.all(Array.from({ length: 5 }, () => agent.start('rush')));
  await ledger.reached('rush', 5);
  expect(await ready()).toBe(2);

  const conversations = new Map<string, string>();
  await until(async () => {
    const task = await agent.send('where');
    return conversations.set(textOf(task), task.contextId).size === 2;
  });
  const long = await Promise.all(
    conversations.values().map((contextId) => agent.start('long', { contextId })),
  );
  await ledger.reached('long', 2);
  ledger.release('rush');
  for (const { id } of rush) expect([...conversations.keys()]).toContain(textOf(await agent.settled(id)));

  await until(async () => (await ready()) === 1);
  const staying = textOf(await agent.send('where'));

  async function finish(countSandboxes: () => Promise<number>): Promise<void> {
    ledger.release('long');
    const ended = await Promise.all(long.map(({ id }) => agent.settled(id)));
    expect([ended.map(textOf), ledger.count('long')]).toEqual([[...conversations.keys()], 2]);
    await until(async () => (await countSandboxes()) === 1);
    for (const contextId of conversations.values())
      expect(textOf(await agent.send('where', { contextId }))).toBe(staying);
  }
  return { agent, finish };
}
