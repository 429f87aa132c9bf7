import { chmodSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { python, stateOf, textOf, until, usePlatform, writeFolder } from '@moim/testing';
import { CONFIRM, ECHO, HELD } from '@moim/testing/steps';

const moim = usePlatform();
const { ledger } = moim;

const folder = (name: string, files) => writeFolder(join(moim.folder, name), files);
const saying = (text: string) => `def run(data):\n    return "${text}"\n`;
const say = async (workflow: string) => (await moim.json(['send', workflow, 'hi'])).text;
const showing = (expression: string) =>
  `import glob, json, os\ndef run(data):\n    return json.dumps(${expression})\n`;

test('init, deploy, send, logs and tasks work together, and unchanged input makes no revision', async () => {
  await moim.json(['init', '내 에이전트']);
  const deployed = await moim.json(['deploy', '내 에이전트']);
  expect(deployed).toEqual({
    workflowId: expect.any(Number),
    cardId: expect.any(Number),
    revision: 1,
    url: `${moim.run.gatewayUrls[0]}/a2a/${deployed.cardId}/`,
  });
  expect(await moim.json(['deploy', '내 에이전트'])).toEqual(deployed);

  const name = '내-에이전트';
  expect((await moim.cli(['send', `default/${name}`, 'hi \x1b[2J'])).stdout).toBe('You said: hi \\x1b[2J\n');
  const [{ id }] = await moim.json(['tasks', 'list', name]);
  expect((await moim.cli(['tasks', 'get', name, id])).stdout).toContain('agent: You said: hi');
  expect(await until(async () => (await moim.json(['logs', name]))[0])).toMatchObject({
    taskId: id,
    text: 'message 1 of this conversation',
  });
  expect((await moim.cli(['init', '내 에이전트'])).stderr).toContain('already exists');
});

describe('a deploy that is wrong fails with file, line and cause, and the old revision keeps serving', () => {
  const good = { 'moim.yaml': 'name: steady\na2a:\n', 'main.py': saying('old') };
  beforeAll(async () => moim.json(['deploy', await folder('steady', good)]));

  const yaml = (rest: string) => ({ 'moim.yaml': `name: steady\n${rest}\n` });
  test.each([
    [yaml('a2a: [unclosed'), /moim\.yaml:\d+: .*\]/],
    [
      yaml('a2a:\nsandbox:\n  timout: 5s'),
      /moim\.yaml:4: sandbox\.timout: is not a setting.*nearest here is "timeout"\.?$/,
    ],
    [yaml('sandbox: {cpus: 1}\na2a: {nam: x}'), 'moim.yaml:2: sandbox.cpus'],
    [yaml('A2A:'), /moim\.yaml:2: A2A: .*nearest here is "a2a"/],
    [yaml('a2a:\n  skills: [{id: a, example: [b]}]'), /skills\[0\]\.example: .*nearest here is "examples"/],
    [yaml('retries: 1'), /retries: .*, of name, tenant, steps, env, a2a, mcp, calls, sandbox/],
    [yaml('sandbox:\n  timeout: 30'), 'moim.yaml:3: sandbox.timeout: expected a duration'],
    [yaml('env:\n  not a name: 1'), /moim\.yaml:3: .*expected a variable name/],
    [yaml('tenant: nobody'), 'moim.yaml:2: tenant: you have no tenant named nobody'],
    [yaml('steps:\n  - main.py\n  - gone.py'), 'moim.yaml:4: steps[1]: the file gone.py is not in'],
    [
      yaml('mcp:\n  tools:\n    - name: t\n      inputSchema: {properties: {a2a_status: {}}}'),
      /moim\.yaml:5: .*a2a_status: is a name/,
    ],
    [yaml('sandbox:\n  memory: 512'), 'moim.yaml:3: sandbox.memory: is too little'],
    [yaml('a2a:\n  skills: [{id: a}, {id: a}]'), 'moim.yaml:3: a2a.skills[1].id: is used twice'],
    [{ 'moim.yaml': 'a2a:\n' }, 'moim.yaml:1: name: is required'],
    [{ 'main.py': '\ndef run(data:\n' }, 'main.py:2: SyntaxError'],
    [
      { 'main.py': 'import helper\n', 'helper.py': '\n\nimport nowhere\n' },
      "helper.py:3: ModuleNotFoundError: No module named 'nowhere'. The folder has no requirements.txt",
    ],
    [{ 'main.py': 'x = 1\n' }, 'main.py:1: the step defines no function run'],
    [{ 'main.py': '\ndef run():\n    pass\n' }, 'main.py:2: run must take one argument'],
    [{ 'main.py': 'import os\nos._exit(7)\n' }, 'main.py: Python exited with status 7 while it imported'],
    [
      { 'requirements.txt': 'not a requirement!\n' },
      /requirements\.txt: the requirements could not be installed: .*not a requirement!/,
    ],
  ])('%j', async (files, cause) => {
    const { status, stdout, stderr } = await moim.cli([
      'deploy',
      await folder(crypto.randomUUID(), { ...good, ...files }),
      '--json',
    ]);
    expect([status, JSON.parse(stdout).error.message]).toEqual([
      1,
      expect.stringMatching(typeof cause === 'string' ? RegExp.escape(cause) : cause),
    ]);
    expect(stderr).toContain('moim: ');
    const agent = await moim.agent((await moim.admin('GET', 'workflows?name=steady')).workflows[0].id);
    expect(textOf(await agent.send('hi'))).toBe('old');
  });
});

test('files as people save them give the same workflow, and private ones stay behind', async () => {
  const windows = (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const path = await folder('as saved', {
    'moim.yml': windows('# mine\nname: saved\na2a:\n  version: 1.0\nenv:\n  PORT: 08080\n  DEBUG: true\n'),
    'main.py': windows(
      showing(
        '[[os.environ[name] for name in ("PORT", "DEBUG", "A", "B")], sorted(glob.glob("**", recursive=True, include_hidden=True))]',
      ),
    ),
    'prod secrets.txt': windows('# keys\nexport A="one two"\n\nB=\'3#4\'\n'),
    '.moimignore': windows('notes/\n'),
    ...Object.fromEntries(
      ['.env', '.git/config', '.venv/x', 'env/pyvenv.cfg', 'notes/a', '__pycache__/a.pyc'].map((name) => [
        name,
        'x',
      ]),
    ),
  });
  symlinkSync(path, join(path, 'loop'));
  const { url } = await moim.json(['deploy', path, '--env-file', join(path, 'prod secrets.txt')]);

  expect(JSON.parse(await say('saved'))).toEqual([
    ['08080', 'true', 'one two', '3#4'],
    ['.moimignore', 'main.py', 'moim.yml'],
  ]);
  expect((await (await fetch(`${url}.well-known/agent.json`)).json()).version).toBe('1.0');
});

test.each([
  ['A=1\nB=pass#word', '2: a "#" would cut'],
  ['KEY="one\ntwo=\nthree"\nB: value', '4: expected NAME=value'],
  ['A="open', '1: the quote of A is not closed'],
])('the env file %j is refused at its line, and never stored damaged', async (text, cause) => {
  const path = await folder('damaged', { 'bad.env': text });
  expect((await moim.cli(['deploy', 'steady', '--env-file', join(path, 'bad.env')])).stderr).toContain(
    `bad.env:${cause}`,
  );
});

test('.moimignore can name only what is to go along, and save leaves the env file out', async () => {
  const path = await folder('chosen', {
    '.moimignore': '/*\n!/moim.yaml\n!/src/\n',
    'moim.yaml': 'name: chosen\nsteps: [src/main.py]',
    'src/main.py': saying('hi'),
    'src/keys.txt': 'A=1',
    'notes.txt': 'x',
  });
  const { workflowId } = await moim.json(['save', path, '--env-file', join(path, 'src/keys.txt')]);
  const { files } = await moim.admin('GET', `workflows/${workflowId}/revisions/1`);
  expect(files.map((file) => file.path).sort()).toEqual(['moim.yaml', 'src/main.py']);
});

test('a deploy with the secrets that serve undoes a change of them that could not start', async () => {
  const code = (word: string) => `import os\nassert os.environ["MODE"] == "good"\n${saying(word)}`;
  const { workflowId } = await moim.deploy(code('one'), { name: 'moody', secrets: { MODE: 'good' } });
  expect((await moim.cli(['secrets', 'set', 'moody', 'MODE'], { stdin: 'bad' })).status).toBe(1);
  await moim.rollOut(code('one'), { name: 'moody', secrets: { MODE: 'good' } });
  expect(await moim.rollOut(code('two'), { name: 'moody' })).toMatchObject({ workflowId, state: 'active' });
});

test('columns line up beside Hangul', async () => {
  await moim.deploy(ECHO, { name: '가나다라마바사아자차카타파하' });
  const [head, ...rows] = (await moim.cli(['list'])).stdout.split('\n');
  const wide = rows.find((row) => row.includes('가나다')).replace(/[가-힣]/g, '##');
  expect(wide.indexOf('serving')).toBe(head.indexOf('STATE'));
});

test('a script stays executable', async () => {
  const code = 'import subprocess\nrun = lambda data: subprocess.check_output("./tool.sh", text=True)';
  const path = await folder('script', {
    'moim.yaml': 'name: script\na2a:',
    'main.py': code,
    'tool.sh': '#!/bin/sh\necho ran',
  });
  chmodSync(join(path, 'tool.sh'), 0o755);
  await moim.json(['deploy', path]);
  expect(await say('script')).toBe('ran\n');
});

test('a folder past the limit is refused before it is sent', async () => {
  const path = await folder('big', {
    'moim.yaml': 'name: big',
    'main.py': ECHO,
    'model.bin': Buffer.alloc(21 * 1024 * 1024),
  });
  expect((await moim.cli(['deploy', path])).stderr).toContain('limit of 20 MiB at model.bin');
});

test('secrets are encrypted, never read back, and a change rolls the sandbox without a new revision', async () => {
  const agent = await moim.deploy(showing('os.environ.get("TOKEN")'), { secrets: { TOKEN: 'first-value' } });
  await moim.json(['secrets', 'set', agent.name, 'TOKEN'], 'second-value\n');
  expect(textOf(await agent.send('hi'))).toBe('"second-value"');
  expect(
    (await moim.rollOut('broken(', { name: agent.name, secrets: { TOKEN: 'never-served' } })).state,
  ).toBe('failed');

  await moim.json(['secrets', 'set', agent.name, 'OTHER'], 'other-value');
  expect(textOf(await agent.send('hi'))).toBe('"second-value"');
  const stored = await Promise.all([
    moim.sql('select * from secrets'),
    moim.sql('select * from deployments'),
    moim.json(['secrets', 'list', agent.name]),
  ]);
  expect(JSON.stringify(stored) + moim.logs).not.toMatch(/-value/);
  expect(stored[2].map(({ name }) => name)).toEqual(['OTHER', 'TOKEN']);

  await moim.json(['secrets', 'unset', agent.name, 'TOKEN']);
  expect([textOf(await agent.send('hi')), (await moim.json(['status', agent.name])).revision]).toEqual([
    'null',
    1,
  ]);
});

describe('a change of secrets', () => {
  /** It cannot start without TOKEN, and waits at the ledger as it starts with a GATE. */
  const TELLING = python`
    import ledger, os
    if "GATE" in os.environ:
        ledger.hold_blocking(os.environ["GATE"])
    TOKEN = os.environ["TOKEN"]
    assert TOKEN != "bad"

    def run(data):
        if data["question"] == "ask":
            return {"a2a_status": "input-required"}
        return TOKEN
  `;
  const deploy = () => moim.deploy(TELLING, { secrets: { TOKEN: 'old' } });
  const namesOf = async ({ workflowId }) =>
    (await moim.admin('GET', `workflows/${workflowId}/secrets`)).secrets.map(({ name }) => name);
  const put = async ({ workflowId }, name: string, value: string) =>
    (await moim.admin('PUT', `workflows/${workflowId}/secrets/${name}`, { value })).deployment;

  test('with which the steps cannot start is undone, for the list and for later deploys', async () => {
    const agent = await deploy();
    const removal = await moim.cli(['secrets', 'unset', agent.name, 'TOKEN']);
    expect(await namesOf(agent)).toEqual(['TOKEN']);
    expect([removal.status, removal.stderr]).toEqual([
      1,
      expect.stringMatching(/TOKEN was not removed.*KeyError/),
    ]);

    await put(agent, 'GATE', 'undone');
    const second = await put(agent, 'TOKEN', 'bad');
    ledger.release('undone');
    expect((await moim.follow(second)).problem.undoneSecrets).toEqual(['GATE', 'TOKEN']);
    expect(await namesOf(agent)).toEqual(['TOKEN']);
    expect((await moim.cli(['status', agent.name])).stdout).toContain('change of GATE, TOKEN was undone');
    await moim.deploy(`# again\n${TELLING}`, { name: agent.name });
    expect(textOf(await agent.send('hi'))).toBe('old');
  });

  test('takes effect though a deploy took the place of its rollout and then failed', async () => {
    const agent = await deploy();
    await put(agent, 'GATE', 'overtaken');
    await put(agent, 'TOKEN', 'new');
    expect((await moim.rollOut('broken(', { name: agent.name })).state).toBe('failed');
    ledger.release('overtaken');
    await until(async () => textOf(await agent.send('hi')) === 'new');
  });

  test('reaches conversations with an open question, also in the sandbox of an earlier revision', async () => {
    const agent = await deploy();
    const earlier = await agent.send('ask');
    await moim.deploy(`# again\n${TELLING}`, { name: agent.name });
    const later = await agent.send('ask');
    await moim.follow(await put(agent, 'TOKEN', 'new'));
    for (const { id, contextId } of [earlier, later]) {
      expect(textOf(await agent.send('hi', { contextId }))).toBe('new');
      expect(textOf(await agent.send('yes', { taskId: id }))).toBe('new');
    }

    const last = await agent.send('ask');
    await moim.deploy(TELLING, { name: agent.name, secrets: { TOKEN: 'deployed' } });
    expect(textOf(await agent.send('yes', { taskId: last.id }))).toBe('deployed');
  });

  test('that only adds one for a new revision leaves an open question with the code that asked it', async () => {
    const agent = await deploy();
    const { id } = await agent.send('ask');
    await moim.deploy(saying('new code'), { name: agent.name, secrets: { MORE: 'more' } });
    expect(textOf(await agent.send('yes', { taskId: id }))).toBe('old');
  });

  test('reaches a test run, and stops one that cannot start with it', async () => {
    const { workflowId } = await moim.admin('POST', 'revisions', moim.upload(TELLING, { name: 'tried' }));
    const run = `workflows/${workflowId}/test-runs/1`;
    const message = () => ({ messageId: crypto.randomUUID(), role: 'ROLE_USER', parts: [{ text: 'hi' }] });
    const send = async () => (await moim.admin('POST', `${run}/messages`, { message: message() })).task;
    await put({ workflowId }, 'TOKEN', 'old');
    expect((await moim.json(['test', 'tried', 'hi'])).text).toBe('old');
    await put({ workflowId }, 'TOKEN', 'new');
    await until(async () => textOf(await send()) === 'new');

    await moim.json(['secrets', 'unset', 'tried', 'TOKEN']);
    await until(async () => (await moim.admin('GET', run)).state === 'failed');
    expect([stateOf(await send()), await namesOf({ workflowId })]).toEqual(['rejected', []]);
  });
});

test('rollback goes back over a failed revision, and takes the card along', async () => {
  const revision = (code, description) =>
    moim.rollOut(code, { name: 'rolling', manifest: { a2a: { description } } });
  await revision(saying('one'), 'first');
  await revision('broken(', 'second');
  await revision(saying('three'), 'third');

  const { revision: number, url } = await moim.json(['rollback', 'rolling']);
  const card = await (await fetch(`${url}.well-known/agent.json`)).json();
  expect([number, await say('rolling'), card.description]).toEqual([1, 'one', 'first']);
  expect((await moim.cli(['rollback', 'rolling'])).stderr).toContain('No earlier revision');
  expect((await moim.cli(['rollback', 'rolling', '9'])).stderr).toContain('no revision 9');
  await moim.json(['rollback', 'rolling', '3']);
  expect(await say('rolling')).toBe('three');
});

test('stop lets a running turn finish and rejects the others, and a deploy brings the same card back', async () => {
  const options = { name: 'stopping', sandbox: { concurrency: 1 } };
  const agent = await moim.deploy(HELD, options);
  const running = await agent.start('running');
  await ledger.reached('running');
  const waiting = await agent.start('waiting');
  const markOfCard = async () =>
    (await fetch(`${agent.url}.well-known/agent.json`)).headers.get('moim-active');
  expect(await markOfCard()).toBe('true');
  await moim.json(['stop', 'stopping']);
  await until(async () => (await markOfCard()) === 'false');

  expect([stateOf(await agent.get(waiting.id)), stateOf(await agent.send('waiting'))]).toEqual([
    'rejected',
    'rejected',
  ]);
  expect((await fetch(`${agent.url}.well-known/agent.json`)).status).toBe(200);
  ledger.release('running');
  expect(stateOf(await agent.settled(running.id))).toBe('completed');
  await until(async () => (await moim.sandboxesOf(agent)).length === 0);

  expect((await moim.deploy(HELD, options)).cardId).toBe(agent.cardId);
  expect([stateOf(await agent.send('running')), ledger.count('waiting')]).toEqual(['completed', 0]);
});

test('a redeploy takes new work at once, while the old sandbox finishes its turn and hears its answer', async () => {
  const code = (version) => python`
    import ledger
    _asked = set()
    async def run(data):
        if data["question"] == "ask":
            _asked.add(data["chatId"])
            return {"a2a_status": "input-required"}
        if data["question"] == "slow":
            await ledger.hold("redeploy")
        return f"${version} {data['chatId'] in _asked}"
  `;
  const agent = await moim.deploy(code('old'));
  const [asked, finished, slow] = [
    await agent.send('ask'),
    await agent.send('hi'),
    await agent.start('slow'),
  ];
  await ledger.reached('redeploy');
  await moim.rollOut(code('new'), { name: agent.name });

  expect(textOf(await agent.send('hi', { contextId: finished.contextId }))).toBe('new False');
  ledger.release('redeploy');
  expect(textOf(await agent.settled(slow.id))).toBe('old False');
  expect(textOf(await agent.send('yes', { taskId: asked.id }))).toBe('old True');
  await until(async () => (await moim.sandboxesOf(agent)).length === 1);
  expect(textOf(await agent.send('hi', { contextId: asked.contextId }))).toBe('new False');
});

test('conversations spread over replicas, and each stays with its own', async () => {
  const agent = await moim.deploy('import uuid\nME = uuid.uuid4().hex\ndef run(data):\n    return ME', {
    sandbox: { replicas: 2 },
  });
  const round = () =>
    Promise.all(
      Array.from({ length: 40 }, async (_, index) =>
        textOf(await agent.send('hi', { contextId: `c${index}` })),
      ),
    );
  const first = await round();
  expect(new Set(first).size).toBe(2);
  expect(await round()).toEqual(first);
});

test('a revision without a2a has no card, and tenants may use the same name', async () => {
  await Promise.all(['red', 'blue'].map((name) => moim.json(['tenants', 'create', name])));
  const [red] = await Promise.all(
    ['red', 'blue'].map((tenant) => moim.deploy(saying(tenant), { name: 'twin', manifest: { tenant } })),
  );
  expect((await moim.cli(['send', 'twin', 'hi'])).stderr).toContain('blue/twin, red/twin');
  expect(await say('blue/twin')).toBe('blue');

  await moim.rollOut(ECHO, { name: 'twin', manifest: { tenant: 'red', a2a: undefined } });
  await until(async () => (await red.genosSend('hi')).status === 404);
  expect((await moim.cli(['send', 'red/twin', 'hi'])).stderr).toContain('is not an agent');
});

test('--watch deploys each change, and outlives a broken one', async () => {
  const path = await folder('watched', { 'moim.yaml': 'name: watched\na2a:', 'main.py': saying('one') });
  const { child, output, exited } = moim.spawn(['deploy', path, '--watch']);
  try {
    await until(() => output.stdout.includes('revision 1'));
    await folder('watched', { 'main.py': 'broken(' });
    await until(() => output.stderr.includes('SyntaxError'));
    await folder('watched', { 'main.py': saying('three') });
    await until(() => output.stdout.includes('revision 3'));
    expect(await say('watched')).toBe('three');
  } finally {
    child.kill('SIGINT');
    await exited;
  }
});

test('send answers a question by --task, and tasks cancel ends one in its own workflow only', async () => {
  const { name } = await moim.deploy(CONFIRM);
  const [first, second] = await Promise.all([
    moim.json(['send', name, 'pay']),
    moim.json(['send', name, 'pay']),
  ]);
  expect(await moim.json(['send', name, 'yes', '--task', first.taskId])).toMatchObject({
    state: 'completed',
    text: 'paid after yes',
  });
  expect((await moim.cli(['tasks', 'cancel', 'steady', second.taskId])).stderr).toContain(
    'not one of steady',
  );
  expect((await moim.json(['tasks', 'cancel', second.taskId])).state).toBe('canceled');
  expect((await moim.cli(['tasks', 'cancel', first.taskId])).stderr).toContain('already completed');
});

test('logs -f shows lines as they come', async () => {
  const agent = await moim.deploy('def run(data):\n    print(data["question"])');
  const { child, output, exited } = moim.spawn(['logs', agent.name, '-f']);
  for (const word of ['first', 'second']) {
    await agent.send(word);
    await until(() => output.stdout.includes(word));
  }
  child.kill('SIGINT');
  expect((await exited).stdout.match(/first|second/g)).toEqual(['first', 'second']);
});

test.each([
  [['send', 'nobody', 'hi'], {}, 'There is no workflow nobody'],
  [['deploy', 'nowhere'], {}, 'nowhere is not a folder'],
  [['deploy', 'steady', '--env-file', 'none'], {}, 'none does not exist'],
  [['keys', 'create', 'steady', '--expires', 'soon'], {}, 'Expected a duration'],
  [['secrets', 'set', 'steady', 'A'], {}, 'No value came on stdin'],
  [['lisst'], {}, 'unknown command'],
  [['list'], { MOIM_URL: 'http://127.0.0.1' }, 'set MOIM_TOKEN too'],
])('moim %j fails with its cause, as text and as JSON', async (args, env, cause) => {
  const { status, stdout, stderr } = await moim.cli([...args, '--json'], { env });
  expect([status, stderr, JSON.parse(stdout).error.message]).toEqual([
    1,
    expect.stringContaining(cause),
    expect.stringContaining(cause),
  ]);
});
