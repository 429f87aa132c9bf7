/** An environment is built once, and every later sandbox starts from the stored copy. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Platform, python, stateOf, textOf, until, writeFolder } from '@moim/testing';
import { expectSum } from '../telemetry/backend';
import { Index, replaceSandboxes, sourceOf } from './own-index';

const env: Record<string, string> = { MOIM_SANDBOX_IMAGES: 'other' };
const moim = new Platform({ env });
const index = new Index(moim.folder);

beforeAll(async () => {
  await index.start();
  env.MOIM_PYTHON_INDEX_URL = index.url.replace('//', '//index-user:index-password@');
  await Promise.all([moim.start(), moim.ledger.start()]);
});
afterAll(() => moim.dispose());

const stepOf = (...modules: string[]) =>
  `import httpx, ${modules.join(', ')}\ndef run(data):\n    return " ".join([${modules.map((each) => `${each}.VALUE`).join(', ')}])\n`;

test('packages that are replaced under their version, URL or branch change no revision, and the index may go', async () => {
  const publish = async (value: string) => {
    index.publish({ name: 'rates', version: '1.0', value });
    const { url } = index.publish({ name: 'fees', version: '1.0', value });
    return `\ufeff# ours\r\nrates\r\nfees @ ${url}\r\ngit+${await index.commit({ name: 'limits', version: '1.0', value })}@main\r\n`;
  };
  const options = {
    name: 'locked',
    sandbox: { replicas: 2 },
    files: { 'requirements.txt': await publish('old') },
  };
  const step = stepOf('rates', 'fees', 'limits');
  const agent = await moim.deploy(step, options);
  const answer = async () => textOf(await agent.send('hi'));
  expect(await answer()).toBe('old old old');
  expect((await moim.json(['packages', 'locked'])).packages).toEqual([
    'fees==1.0',
    'limits==1.0',
    'rates==1.0',
  ]);

  await publish('new');
  const requests = index.requests;
  await replaceSandboxes(moim, agent);
  expect(await answer()).toBe('old old old');
  expect((await moim.rollOut(`${step}# changed`, options)).state).toBe('active');
  expect((await moim.json(['test', 'locked', 'hi'])).text).toBe('old old old');
  await expectSum(moim, 1, 'moim_environment_builds_total', 'default/locked');

  expect((await moim.rollOut(step, { ...options, sandbox: { image: 'other' } })).state).toBe('active');
  expect([await answer(), index.requests]).toEqual(['old old old', requests]);
  await expectSum(moim, 2, 'moim_environment_builds_total', 'default/locked');

  await moim.rollOut(step, {
    ...options,
    files: { 'requirements.txt': `${options.files['requirements.txt']}# again` },
  });
  expect(await answer()).toBe('new new new');
  await index.whileAway(() => moim.json(['rollback', 'locked', '1']));
  expect(await answer()).toBe('old old old');
});

test("it is a real virtual environment: a package's script and a child Python work with no variable", async () => {
  index.publish({ name: 'server', version: '2.0' });
  const step = python`
    import shutil, subprocess, sys
    def run(data):
        commands = [[shutil.which("show-server")], [sys.executable, "-m", "server"], [shutil.which("python"), "-c", "import httpx, moim, server; server.main()"]]
        return "".join(subprocess.check_output(each, env={"PATH": "/usr/bin:/bin"}, cwd="/", text=True) for each in commands)
  `;
  const agent = await moim.deploy(step, { files: { 'requirements.txt': 'server' } });
  await replaceSandboxes(moim, agent);
  expect(textOf(await agent.send('hi'))).toBe('2.0\n2.0\n2.0\n');
});

test('a change in an included file or a local package builds again', async () => {
  for (const version of ['1.0', '2.0']) index.publish({ name: 'taxes', version });
  const filesOf = (taxes: string, value: string) => ({
    'requirements.txt': '-r more/base.txt\n-e ./libs/own  # ours\n',
    'more/base.txt': `taxes==${taxes}`,
    ...sourceOf('libs/own/', { name: 'own', version: '1.0', value }),
  });
  const answers = [];
  for (const files of [filesOf('1.0', 'a'), filesOf('2.0', 'a'), filesOf('2.0', 'b')])
    answers.push(
      textOf(await (await moim.deploy(stepOf('taxes', 'own'), { name: 'local', files })).send('hi')),
    );
  expect(answers).toEqual(['1.0 a', '2.0 a', '2.0 b']);
});

test('a hash in the requirements is obeyed', async () => {
  const { url, sha256 } = index.publish({ name: 'pinned', version: '1.0' });
  index.publish({ name: 'pinned', version: '1.0', value: 'swapped' });
  for (const line of [`pinned==1.0 --hash=sha256:${sha256}`, `pinned @ ${url}#sha256=${sha256}`]) {
    const { problem } = await moim.rollOut(stepOf('pinned'), { files: { 'requirements.txt': line } });
    expect(problem).toMatchObject({
      file: 'requirements.txt',
      detail: expect.stringContaining('Hash mismatch'),
    });
  }
});

test('a revision of release 0.1.0 gets its environment at its next start, with the versions of then', async () => {
  for (const version of ['1.0', '2.0']) index.publish({ name: 'legacy', version });
  const files = { 'requirements.txt': 'legacy', 'pyproject.toml': 'not even TOML' };
  const { workflowId } = await moim.admin(
    'POST',
    'revisions',
    moim.upload(stepOf('legacy'), { name: 'old', files }),
  );
  const asThen = `update revisions set dependencies = null, requirements_lock = 'legacy==1.0' where workflow_id = $1`;
  await moim.sql(asThen, [workflowId]);
  await moim.json(['rollback', 'old', '1']);
  const agent = await moim.agent(workflowId);
  await index.whileAway(async () => {
    await replaceSandboxes(moim, agent);
    expect(textOf(await agent.send('hi'))).toBe('1.0');
  });
});

test("a requirement that cannot be met fails the deploy with the installer's words", async () => {
  const { problem } = await moim.rollOut(stepOf('rates'), { files: { 'requirements.txt': 'rates==9' } });
  expect(problem).toMatchObject({ file: 'requirements.txt', detail: expect.stringContaining('rates') });
});

test('a failed build tells the caller nothing, and the owner the cause', async () => {
  index.publish({ name: 'quotes', version: '1.0' });
  const agent = await moim.deploy(stepOf('quotes'), { files: { 'requirements.txt': 'quotes' } });
  await moim.sql('delete from environments where workflow_id = $1', [agent.workflowId]);
  await index.whileAway(async () => {
    await moim.killSandboxes(agent);
    await until(async () => (await moim.describe(agent)).sandbox.health === 'unhealthy');
    const task = await agent.send('hi');
    expect([stateOf(task), textOf(task)]).toEqual(['failed', expect.stringContaining('cannot start')]);
    expect(JSON.stringify(task)).not.toMatch(/quotes|requirements|127\.0\.0\.1|index-/);

    const forOwner = JSON.stringify([(await moim.describe(agent)).sandbox, await moim.workflowLogs(agent)]);
    expect(forOwner).toContain('quotes');
    expect(forOwner).not.toContain('index-password');
    await moim.admin('POST', `workflows/${agent.workflowId}/stop`);
  });
});

test('code that runs during the build is confined, and finds no secret', async () => {
  const files = {
    'requirements.txt': './own',
    'own/pyproject.toml': '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
    'own/backend.py': python`
      import glob, os
      seen = "".join(open(path).read() for path in glob.glob("/proc/[0-9]*/environ"))
      raise SystemExit(f"secret: {'TOKEN=' in seen}, data: {os.path.exists('${moim.dataDir}')}")
    `,
  };
  const { problem } = await moim.rollOut(stepOf('own'), { files, secrets: { TOKEN: 'a-secret' } });
  expect(problem.detail).toContain('secret: False, data: False');
});

test("an image that is not on the operator's list is refused with its line", async () => {
  const refusal = await moim.admin('POST', 'deployments', moim.upload('', { sandbox: { image: 'gpu' } }));
  expect(refusal).toMatchObject({
    code: 'unknown-image',
    message: expect.stringMatching(/^moim.yaml:1: sandbox.image.*: other/),
  });
});

describe('a project', () => {
  const pyproject = (dependencies: string, version = '1.2') => `
    [project]
    name = "Loan.Desk"
    version = "${version}"
    dependencies = [${dependencies}]
    optional-dependencies = { Pdf_Forms = ["forms"], unused = ["unused"] }
    scripts = { desk = "loan_desk.words:show" }
    [dependency-groups]
    dev = ["unused"]
    [tool.uv.sources]
    own = { path = "libs/own", editable = true }
  `;
  const FILES = {
    'src/loan_desk/__init__.py': '',
    'src/loan_desk/words.py': 'WORD = "first"\ndef show():\n    print(WORD, end="")\n',
    'src/loan_desk/step.py': python`
      import importlib.metadata, importlib.util, subprocess
      import forms, loans, own, loan_desk.words
      from . import words
      def run(data):
          assert words is loan_desk.words and not importlib.util.find_spec("unused")
          script = subprocess.check_output(["desk"], cwd="/", text=True)
          return " ".join([loans.VALUE, forms.VALUE, own.VALUE, script, importlib.metadata.version("loan-desk")])
    `,
    ...sourceOf('libs/own/', { name: 'own', version: '3.0' }),
  };
  const manifest = { steps: ['src/loan_desk/step.py'], extras: ['pdf-forms'] };

  beforeAll(() => {
    for (const name of ['loans', 'forms', 'unused']) index.publish({ name, version: '1.0' });
  });

  test('has its extras, its src layout and its scripts, and a change of its own code builds nothing', async () => {
    const files = {
      ...FILES,
      'pyproject.toml': `\ufeff${pyproject('"loans==1.0", "own", "moim"').replaceAll('\n', '\r\n')}`,
    };
    const agent = await moim.deploy('', { name: 'project', manifest, files });
    expect(textOf(await agent.send('hi'))).toBe('1.0 1.0 3.0 first 1.2');
    const changed = {
      ...files,
      'src/loan_desk/words.py': FILES['src/loan_desk/words.py'].replace('first', 'second'),
      'pyproject.toml': pyproject('"loans==1.0", "own", "moim"', '1.3'),
    };
    await index.whileAway(() => moim.deploy('', { name: 'project', manifest, files: changed }));
    expect(textOf(await agent.send('hi'))).toBe('1.0 1.0 3.0 second 1.3');
  });

  test('keeps to its uv.lock, and is refused when that is out of date', async () => {
    const folder = join(moim.folder, 'locking');
    const files = { ...FILES, 'pyproject.toml': pyproject('"loans", "own"') };
    await writeFolder(folder, files);
    // The lock names another address than the operator's index, as one that was made against PyPI does.
    await index.lock(folder);
    files['uv.lock'] = readFileSync(join(folder, 'uv.lock'), 'utf8').replaceAll(
      index.url,
      'https://index.invalid',
    );
    index.publish({ name: 'loans', version: '2.0' });
    expect(textOf(await (await moim.deploy('', { manifest, files })).send('hi'))).toBe(
      '1.0 1.0 3.0 first 1.2',
    );

    for (const changed of ['"loans>=2", "own"', '"loans[fast]", "own"']) {
      const stale = { ...files, 'pyproject.toml': pyproject(changed) };
      expect((await moim.rollOut('', { manifest, files: stale })).problem).toMatchObject({
        file: 'uv.lock',
        message: expect.stringContaining('Run "uv lock"'),
      });
    }
  });

  test('with a lock finds the wheels in a folder of its own', async () => {
    const wheel = index.publish({ name: 'vendored', version: '1.0' }).url.split('/').at(-1);
    const folder = await writeFolder(join(moim.folder, 'vendoring'), {
      'moim.yaml': 'name: vendoring\na2a:',
      'main.py': stepOf('vendored'),
      'pyproject.toml':
        '[project]\nname = "a"\nversion = "1"\ndependencies = ["vendored"]\n[tool.uv]\nfind-links = ["wheels"]',
      [`wheels/${wheel}`]: index.files.get(wheel),
    });
    index.files.delete(wheel);
    await index.lock(folder);
    expect(
      textOf(await (await moim.agent((await moim.json(['deploy', folder])).workflowId)).send('hi')),
    ).toBe('1.0');
  });

  test('is built again when a source has another address', async () => {
    for (const version of ['1.0', '2.0']) {
      const { url } = index.publish({ name: 'sourced', version });
      const project = `[project]\nname = "a"\nversion = "1"\ndependencies = ["sourced"]\n[tool.uv.sources]\nsourced = { url = "${url}" }`;
      const agent = await moim.deploy(stepOf('sourced'), {
        name: 'sourced',
        files: { 'pyproject.toml': project },
      });
      expect(textOf(await agent.send('hi'))).toBe(version);
    }
  });

  test("has its own modules before its packages' and Python's", async () => {
    const files = {
      'pyproject.toml': '[project]\nname = "a"\nversion = "1"\ndependencies = ["loans"]',
      'loans.py': 'VALUE = "own"',
      'wave.py': 'VALUE = "too"',
    };
    expect(textOf(await (await moim.deploy(stepOf('loans', 'wave'), { files })).send('hi'))).toBe('own too');
  });

  test('that needs another Python says so', async () => {
    const files = {
      'pyproject.toml': '[project]\nname = "a"\ndynamic = ["version"]\nrequires-python = ">=4"',
    };
    expect((await moim.rollOut('', { files })).problem.message).toMatch(/requires Python >=4/);
  });

  test.each([
    ['bad TOML', { 'pyproject.toml': '[project]\nname = a' }, [], /^pyproject.toml:2: /],
    [
      'a misspelt extra',
      { 'pyproject.toml': pyproject('') },
      ['pdf'],
      /^moim.yaml:1: extras\[0\]: is not among/,
    ],
    ['extras without a project', { 'requirements.txt': '' }, ['pdf'], /extras\[0\]: needs a project/],
  ])('with %s is refused at once', async (_, files, extras, message) => {
    const refusal = await moim.admin('POST', 'deployments', moim.upload('', { files, manifest: { extras } }));
    expect(refusal.message).toMatch(message);
  });
});
