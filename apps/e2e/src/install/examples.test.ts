/** The examples beyond the bank and the frameworks. Two of them install packages from PyPI. */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Agent, stateOf, textOf, until, usePlatform } from '@moim/testing';
import { streamedText } from '@moim/testing/steps';
import { modelServer } from '../frameworks/model-server';

const moim = usePlatform({ examples: true });

const deploy = async (path: string, ...flags: string[]) =>
  moim.agent((await moim.json(['deploy', resolve('examples', path), ...flags])).workflowId);
const dataOf = (task, name: string) => task.artifacts?.find((each) => each.name === name)?.parts[0].data;

describe('the assistant', () => {
  let assistant: Agent;
  let model: Awaited<ReturnType<typeof modelServer>>;
  let script: Parameters<typeof modelServer>[0];
  const call = (tool: string, request: string) => ({ tool, arguments: JSON.stringify({ request }) });

  test('is not deployed without a base URL', async () => {
    const { status, stderr } = await moim.cli(['deploy', resolve('examples/assistant')]);
    expect([status, stderr]).toEqual([1, expect.stringContaining('OPENAI_BASE_URL is not set')]);
  });

  describe('with one', () => {
    beforeAll(async () => {
      model = await modelServer((messages) => script(messages));
      const envFile = join(moim.folder, 'model.env');
      writeFileSync(envFile, `OPENAI_BASE_URL=${model.url}\nOPENAI_MODEL=small\nOPENAI_API_KEY=model-key`);
      assistant = await deploy('assistant', '--env-file', envFile);
      for (const callee of ['team-a/balance', 'team-b/transfer', 'team-c/advice'])
        await moim.decide('approve', 'default/assistant', callee);
    });

    test("gives the model its sub-agents' answers, and streams while the model still writes", async () => {
      const { promise: seen, resolve: see } = Promise.withResolvers();
      script = (messages) =>
        messages.at(-1).role === 'user'
          ? [
              call('balance', 'What is my balance?'),
              call('advice', 'Any advice?'),
              { tool: 'balance', arguments: '{"req' },
            ]
          : ['You have ', seen, '충분히.'];
      const stream = await assistant.stream('SendStreamingMessage', {
        message: assistant.message('How am I doing?'),
      });
      await until(() => streamedText(stream.events) === 'You have ');
      see(undefined);

      expect(streamedText(await stream.done)).toBe('You have 충분히.');
      const { messages, tools, authorization } = model.requests.at(-1);
      expect([authorization, tools.length]).toEqual(['Bearer model-key', 3]);
      expect(messages.slice(-3)).toEqual([
        { role: 'tool', tool_call_id: 'call-0', content: expect.stringMatching(/^completed: .*\d,\d{3}/s) },
        { role: 'tool', tool_call_id: 'call-1', content: expect.stringMatching(/^completed: ./) },
        { role: 'tool', tool_call_id: 'call-2', content: expect.stringContaining('Call one of') },
      ]);
    });

    test('lets only the customer confirm a transfer', async () => {
      script = () => [call('transfer', 'Send 50000 won to Mom')];
      const asked = await assistant.send('Pay Mom 50000');
      expect([stateOf(asked), textOf(asked)]).toEqual(['input-required', expect.stringContaining('50,000')]);

      const before = model.requests.length;
      const paid = await assistant.send('yes', { taskId: asked.id });
      expect([stateOf(paid), model.requests.length]).toEqual(['completed', before]);
      expect(dataOf(paid, 'receipt')).toMatchObject({ amount: 50_000 });
    });

    test('gives up on a model that only ever calls tools', async () => {
      script = () => [call('balance', 'What is my balance?')];
      const task = await assistant.send('Again and again');
      expect([stateOf(task), textOf(task)]).toEqual(['failed', expect.stringContaining('after 5 rounds')]);
    });
  });
});

test("the research agent's report feeds the translation, and the trace says so", async () => {
  const [research, translation, desk] = await Promise.all(
    ['research', 'translation', 'desk'].map((name) => deploy(`briefing/${name}`)),
  );
  for (const { name } of [research, translation])
    await moim.decide('approve', 'default/briefing', `default/${name}`);

  const task = await desk.send('What does a late loan payment cost?');
  expect(dataOf(task, 'report-ko').findings.slice(0, 2)).toEqual([
    { text: 'A late payment adds interest to the loan.', source: 'loans.txt', needsReview: true },
    { text: '대출을 중도 상환하면 수수료가 들 수 있습니다.', source: 'loans.txt', needsReview: false },
  ]);
  const lineage = await until(async () =>
    (await moim.json(['trace', task.id])).spans
      .flatMap(({ events }) => events)
      .find(({ name }) => name === 'moim.artifact.lineage'),
  );
  const [source] = (await moim.admin('GET', `tasks?workflowId=${research.workflowId}`)).tasks;
  expect(Object.values(lineage.attributes).flat()).toContain(source.id);
  expect(textOf(await desk.send('Is it sunny?'))).toContain('The notes say nothing');
});

test('the statement agent turns a PDF into a spreadsheet, and names a file that is none', async () => {
  await deploy('statement');
  const send = (file: string) =>
    moim.cli(['send', 'statement', '--file', resolve('examples', file), '--save', 'out']);
  expect((await send('statement/march.pdf')).stdout).toContain('4 entries, which add up to 2,507,300.');
  const readSheet =
    'import zipfile; print(zipfile.ZipFile("out/statement.xlsx").read("xl/worksheets/sheet1.xml"))';
  const sheet = String(execFileSync(process.env.MOIM_PYTHON, ['-c', readSheet], { cwd: moim.folder }));
  expect(sheet.match(/<row /g)).toHaveLength(5);
  writeFileSync(join(moim.folder, 'cut.pdf'), '%PDF-1.4');
  const { stdout, stderr } = await send(join(moim.folder, 'cut.pdf'));
  expect(stdout + stderr).toContain('cut.pdf cannot be read as a PDF');
});
