/** Each framework's example, on a real platform. They install their packages from PyPI. */
import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Agent, stateOf, textOf, until, useSharedPlatform } from '@moim/testing';
import { streamedText } from '@moim/testing/steps';
import { openShop } from './shop';

const moim = useSharedPlatform();

describe.each(['refunds', 'openai-agent', 'pydantic-agent'])('the example %s', (name) => {
  let shop: Awaited<ReturnType<typeof openShop>>;
  let agent: Agent;
  const deploy = () => moim.json(['deploy', name, '--env-file', 'shop.env']);

  async function ask(contextId?: string) {
    const asked = await agent.send('Refund order A-1002', { contextId });
    expect([stateOf(asked), textOf(asked), shop.paid]).toEqual([
      'input-required',
      expect.stringContaining('A-1002'),
      [],
    ]);
    return asked.id;
  }

  async function expectPaidOnce(taskId: string) {
    const done = await agent.settled(taskId);
    expect([stateOf(done), textOf(done), shop.paid]).toEqual([
      'completed',
      expect.stringMatching(/^Done: .*R-1/),
      ['A-1002'],
    ]);
    expect(done.artifacts.map(({ parts }) => parts.map(({ text }) => text).join(''))).toEqual([textOf(done)]);
  }

  beforeAll(async () => {
    shop = await openShop();
    cpSync(join('examples', name), join(moim.folder, name), { recursive: true });
    appendFileSync(join(moim.folder, name, 'moim.yaml'), 'sandbox: { settlingTime: 100ms }\n');
    writeFileSync(join(moim.folder, 'shop.env'), shop.env);
    agent = await moim.agent((await deploy()).workflowId);
  }, 300_000);

  beforeEach(() => {
    shop.paid.length = shop.requests.length = 0;
  });

  test('does not import moim', () => {
    const files = readdirSync(join('examples', name)).filter((file) => file.endsWith('.py'));
    const code = files.map((file) => readFileSync(join('examples', name, file), 'utf8')).join('\n');
    expect(code).toMatch(/^import /m);
    expect(code).not.toMatch(/(import|from) moim/);
  });

  test('streams while the model still writes', async () => {
    const release = shop.hold('model');
    const stream = await agent.stream('SendStreamingMessage', { message: agent.message('Hi') });
    await until(() => streamedText(stream.events) === 'Hello');
    release();
    expect(streamedText(await stream.done)).toBe('Hello there');
  });

  test('keeps its question and its conversation through a redeploy', async () => {
    const taskId = await ask('kept');
    appendFileSync(join(moim.folder, name, 'moim.yaml'), '# again\n');
    await deploy();
    const moved = await moim.json(['tasks', 'move', agent.name, taskId]);
    expect(moved).toMatchObject({ revision: 2, requested: 1, refused: [] });
    await agent.start('yes', { taskId });
    await expectPaidOnce(taskId);
    expect(shop.requests).toHaveLength(2);

    await agent.send('Thanks', { contextId: 'kept' });
    const roles = shop.requests.at(-1).messages.map(({ role }) => role);
    expect(roles).toEqual(['system', 'user', 'assistant', 'tool', 'assistant', 'user']);
  });

  test('is killed inside its paying tool, and finds the payment', async () => {
    const taskId = await ask();
    const release = shop.hold('bank');
    await agent.start('yes', { taskId });
    await until(() => shop.paid.length > 0);
    await moim.killSandboxes(agent);
    release();
    await expectPaidOnce(taskId);
    expect(shop.requests).toHaveLength(2);
  });

  test('is killed after its paying tool, and buys only the unfinished model call again', async () => {
    const taskId = await ask();
    const release = shop.hold('model');
    await agent.start('yes', { taskId });
    await until(async () => (await agent.get(taskId)).artifacts?.length);
    await moim.killSandboxes(agent);
    release();
    await expectPaidOnce(taskId);
    expect(shop.requests.map(({ messages }) => messages.at(-1).role)).toEqual(['user', 'tool', 'tool']);
  });
});
