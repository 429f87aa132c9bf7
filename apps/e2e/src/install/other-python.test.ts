/** A workflow moves to an image with a newer Python. Its compiled package comes from PyPI. */
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Platform, python, textOf, writeFolder } from '@moim/testing';
import { Index } from '../environments/own-index';

const env: Record<string, string> = {};
const moim = new Platform({ env });
const index = new Index(moim.folder);
const uv = (args: string[], cwd?: string) =>
  promisify(execFile)(process.env.MOIM_UV, ['--quiet', ...args], { cwd });

beforeAll(async () => {
  const venv = join(moim.folder, 'newer');
  await uv(['venv', '--python', process.env.MOIM_TEST_OTHER_PYTHON, venv]);
  await uv(['pip', 'install', '--python', venv, '--requirement', 'apps/sandbox/requirements.txt']);
  env.MOIM_SANDBOX_IMAGES = `newer=${venv}/bin/python`;
  await Promise.all([moim.start(), index.start()]);
});
afterAll(() => moim.dispose());

const STEP = python`
  import importlib.util, sys
  import limits, markupsafe._speedups
  def run(data):
      return f"{sys.version_info.minor} {limits.VALUE} {importlib.util.find_spec('cgi').origin.count('site-packages')}"
`;

test.each(['requirements.txt', 'pyproject.toml', 'uv.lock'])(
  'with %s it keeps its commit, and gets the wheels and the packages that this Python needs',
  async (source) => {
    const repository = await index.commit({ name: 'limits', version: '1.0', value: source });
    const needs = ['markupsafe', `limits @ git+${repository}@main`, 'legacy-cgi; python_version >= "3.13"'];
    const project = `[project]\nname = "a"\nversion = "1"\nrequires-python = ">=3.12"\ndependencies = ${JSON.stringify(needs)}`;
    const folder = await writeFolder(join(moim.folder, `with-${source}`), {
      'main.py': STEP,
      ...(source === 'requirements.txt' ? { [source]: needs.join('\n') } : { 'pyproject.toml': project }),
    });
    if (source === 'uv.lock') await uv(['lock', '--python', process.env.MOIM_PYTHON], folder);
    async function answerIn(sandbox: object) {
      await writeFolder(folder, { 'moim.yaml': JSON.stringify({ name: source, a2a: {}, sandbox }) });
      return textOf(await (await moim.agent((await moim.json(['deploy', folder])).workflowId)).send('hi'));
    }
    expect(await answerIn({})).toContain(source);
    await index.commit({ name: 'limits', version: '1.0', value: 'moved on' });
    expect(await answerIn({ image: 'newer' })).toBe(`14 ${source} 1`);
  },
);
