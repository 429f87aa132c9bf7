/** The example of an a2a-sdk executor, on a real platform. It is an ordinary turn, so a crash fails its task. */
import { appendFileSync, cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Agent, stateOf, textOf, until, useSharedPlatform } from '@moim/testing';
import { streamedText } from '@moim/testing/steps';
import { openShop } from './shop';

const moim = useSharedPlatform();

let shop: Awaited<ReturnType<typeof openShop>>;
let agent: Agent;
const deploy = () => moim.json(['deploy', 'executor', '--env-file', 'shop.env']);

async function ask() {
  const asked = await agent.send('Refund order A-1002');
  expect([stateOf(asked), shop.paid]).toEqual(['input-required', []]);
  expect(asked.status.message.parts[1]).toEqual({ data: { order: 'A-1002', won: 480_000 } });
  return asked.id;
}

beforeAll(async () => {
  shop = await openShop();
  cpSync('examples/executor', join(moim.folder, 'executor'), { recursive: true });
  writeFileSync(join(moim.folder, 'shop.env'), shop.env);
  agent = await moim.agent((await deploy()).workflowId);
}, 300_000);

beforeEach(() => {
  shop.paid.length = 0;
});

test('it streams while the model still writes', async () => {
  const release = shop.hold('model');
  const stream = await agent.stream('SendStreamingMessage', { message: agent.message('Hi') });
  await until(() => streamedText(stream.events) === 'Hello');
  release();
  expect(streamedText(await stream.done)).toBe('Hello there');
});

test('its question survives a redeploy that ends the process which has asked it', async () => {
  const taskId = await ask();
  appendFileSync(join(moim.folder, 'shop.env'), 'OPENAI_MODEL=other\n');
  await deploy();
  const done = await agent.send('yes', { taskId });
  expect([stateOf(done), textOf(done), shop.paid]).toEqual([
    'completed',
    'Done: Refunded, with the receipt R-1.',
    ['A-1002'],
  ]);
  expect(shop.requests.at(-1).model).toBe('other');
});

test.each(['bank', 'model'] as const)(
  'killed while it waits for the %s, it fails and has paid once',
  async (held) => {
    const taskId = await ask();
    const release = shop.hold(held);
    await agent.start('yes', { taskId });
    await until(async () =>
      held === 'bank' ? shop.paid.length : (await agent.get(taskId)).artifacts?.length,
    );
    await moim.killSandboxes(agent);
    release();
    expect([stateOf(await agent.settled(taskId)), shop.paid]).toEqual(['failed', ['A-1002']]);
  },
);
