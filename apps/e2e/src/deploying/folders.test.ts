/** What `moim deploy` makes of a folder. */
import { chmodSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { until, useSharedPlatform, writeFolder } from '@moim/testing';
import { ECHO } from '@moim/testing/steps';
import { answerOf, saying, showing } from './answers';

const moim = useSharedPlatform();

const folder = (name: string, files) => writeFolder(join(moim.folder, name), files);

describe('a deploy that is wrong fails with file, line and cause, and the old revision keeps serving', () => {
  const good = { 'moim.yaml': 'name: steady\na2a:\n', 'main.py': saying('old') };
  beforeAll(() => moim.deploy(good['main.py'], { name: 'steady' }));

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
    [
      yaml('retries: 1'),
      /retries: .*, of name, tenant, steps, agent, context, tools, extras, durable, tokenBudget, env, a2a, mcp, users, calls, schedules, sandbox/,
    ],
    [yaml('sandbox:\n  timeout: 30'), 'moim.yaml:3: sandbox.timeout: expected a duration'],
    [yaml('env:\n  not a name: 1'), /moim\.yaml:3: .*expected a variable name/],
    [yaml('tenant: nobody'), 'moim.yaml:2: tenant: you have no tenant named nobody'],
    [yaml('steps:\n  - main.py\n  - gone.py'), 'moim.yaml:4: steps[1]: the file gone.py is not in'],
    [
      yaml('mcp:\n  tools:\n    - name: t\n      inputSchema: {properties: {a2a_status: {}}}'),
      /moim\.yaml:5: .*a2a_status: is a name/,
    ],
    [yaml('users:\n  required: true'), 'moim.yaml:2: users.issuers: must name at least one issuer'],
    [yaml('users:\n  origins: [https://*.example.com]'), 'moim.yaml:3: users.origins[0]: expected an origin'],
    [
      yaml('users: {issuers: [a], required: true}\nschedules: [{name: a, cron: 0 9 * * *, text: a}]'),
      'moim.yaml:3: schedules: cannot be used with users.required',
    ],
    [yaml('sandbox:\n  memory: 512'), 'moim.yaml:3: sandbox.memory: is too little'],
    [yaml('a2a:\n  skills: [{id: a}, {id: a}]'), 'moim.yaml:3: a2a.skills[1].id: is used twice'],
    [{ 'moim.yaml': 'a2a:\n' }, 'moim.yaml:1: name: is required'],
    [{ 'main.py': '\ndef run(data:\n' }, 'main.py:2: SyntaxError'],
    [
      { 'main.py': 'import helper\n', 'helper.py': '\n\nimport nowhere\n' },
      "helper.py:3: ModuleNotFoundError: No module named 'nowhere'. The folder has no requirements.txt or pyproject.toml",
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
    expect(await answerOf(moim, 'steady')).toBe('old');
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

  expect(JSON.parse(await answerOf(moim, 'saved'))).toEqual([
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
  const path = await folder('damaged', { 'moim.yaml': 'name: damaged', 'main.py': ECHO, 'bad.env': text });
  expect((await moim.cli(['deploy', path, '--env-file', join(path, 'bad.env')])).stderr).toContain(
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

test('a script stays executable', async () => {
  const code = 'import subprocess\nrun = lambda data: subprocess.check_output("./tool.sh", text=True)';
  const path = await folder('script', {
    'moim.yaml': 'name: script\na2a:',
    'main.py': code,
    'tool.sh': '#!/bin/sh\necho ran',
  });
  chmodSync(join(path, 'tool.sh'), 0o755);
  await moim.json(['deploy', path]);
  expect(await answerOf(moim, 'script')).toBe('ran\n');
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
    expect(await answerOf(moim, 'watched')).toBe('three');
  } finally {
    child.kill('SIGINT');
    await exited;
  }
});
