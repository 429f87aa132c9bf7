import { globSync, readFileSync } from 'node:fs';
import { useSharedPlatform } from '@moim/testing';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { parse } from 'yaml';
import { GENERATED } from '../generated/files';
import { type Interfaces, readInterfaces } from '../interfaces';
import { type Outputs, readOutputs } from '../outputs/outputs';
import { readPythonModule } from '../python-module/python-module';
import { findBreaks, findOutputBreaks } from './breaks';
import { disagreements } from './changelog';
import { findPythonBreaks } from './python-breaks';
import { currentVersion, readRecord, releases } from './records';

const moim = useSharedPlatform();
let current: Interfaces;
let outputs: Outputs;
beforeAll(async () => {
  current = await readInterfaces(moim);
  outputs = readOutputs();
});

test.each(Object.keys(GENERATED))('%s is as "npm run generate" writes it', async (path) => {
  expect(readFileSync(path, 'utf8')).toBe(await GENERATED[path](current, path));
});

test('this version is recorded, and is the one that every package and the manual name', () => {
  expect(releases()).toContain(currentVersion());
  const named = {
    'charts/moim/Chart.yaml': /^(?:appV|v)ersion: (.*)/gm,
    'charts/moim/values.yaml': /moim\/(?:services|sandbox):(.*)/g,
    'pyproject.toml': /^version = "(.*)"/gm,
    'docs/installing.md': /moim(?:-|\/[$\w]+:)(\d+\.\d+\.\d+)/g,
  };
  for (const [path, pattern] of Object.entries(named)) {
    const versions = new Set([...readFileSync(path, 'utf8').matchAll(pattern)].map(([, version]) => version));
    expect([path, ...versions]).toEqual([path, currentVersion()]);
  }
});

test.each(releases())(
  'what breaks a program that was written against %s is named in the changelog',
  (version) => {
    const breaks = [
      ...findBreaks(readRecord(version, 'interfaces'), current),
      ...findOutputBreaks(readRecord(version, 'outputs'), outputs),
      ...findPythonBreaks(readRecord(version, 'python'), readPythonModule()),
    ];
    expect(disagreements(breaks, readFileSync('CHANGELOG.md', 'utf8'), version)).toEqual([]);
  },
);

test("the manifest's schema takes every example and an empty section, and no misspelt key", () => {
  const fits = new Ajv2020({ strict: false }).compile(current.manifest);
  const examples = globSync('examples/**/moim.yaml').map((path) => parse(readFileSync(path, 'utf8')));
  expect(examples.length).toBeGreaterThan(8);
  expect([...examples, { name: 'a', a2a: null }].filter((each) => !fits(each))).toEqual([]);
  expect(fits({ name: 'a', sandbox: { timout: '5s' } })).toBe(false);
});

describe('the check', () => {
  const KEYS = '/api/admin/workflows/{workflowId}/keys';
  const createKey = ({ openapi }) => openapi.paths[KEYS].post;
  const request = (all) => createKey(all).requestBody.content['application/json'].schema;
  const answer = (all) => createKey(all).responses[201].content['application/json'].schema;
  const command = ({ commands }, name: string) => commands.find((each) => each.name === `moim ${name}`);
  const sandbox = ({ manifest }) => manifest.properties.sandbox.properties;

  function breaksAfter(change: (all: any) => unknown): string[] {
    const changed = JSON.parse(JSON.stringify(current));
    change(changed);
    return findBreaks(JSON.parse(JSON.stringify(current)), changed);
  }

  test.each<[string, (all: any) => unknown]>([
    [`POST ${KEYS} is gone`, (all) => delete all.openapi.paths[KEYS].post],
    ['has another x-permission', (all) => (createKey(all)['x-permission'] = 'administrator')],
    ['rateLimit is gone', (all) => delete request(all).properties.rateLimit],
    ['caller is now required', (all) => (request(all).required = ['caller'])],
    ['allowedIps has a lower maxItems', (all) => (request(all).properties.allowedIps.maxItems = 1)],
    ['token is gone', (all) => delete answer(all).properties.token],
    ['token may now be absent', (all) => answer(all).required.pop()],
    ['token has another type', (all) => (answer(all).properties.token.nullable = true)],
    [
      'state has lost a value',
      (all) =>
        all.openapi.paths['/api/admin/tasks/{taskId}'].get.responses[200].content[
          'application/json'
        ].schema.properties.state.enum.pop(),
    ],
    ['path.workflowId is gone', (all) => (createKey(all).parameters[0].in = 'query')],
    ['moim grants refuse is gone', (all) => command(all, 'grants revoke').aliases.pop()],
    ['CALLER at 1 is gone', (all) => command(all, 'grants approve').arguments.reverse()],
    [
      '--format takes fewer values',
      (all) =>
        command(all, 'audit export')
          .options.find(({ choices }) => choices)
          .choices.pop(),
    ],
    ['moim.yaml.sandbox is now required', (all) => all.manifest.required.push('sandbox')],
    ['moim.yaml.steps has another default', (all) => (all.manifest.properties.steps.default = ['app.py'])],
    ['moim logs is gone', (all) => (command(all, 'logs').name = 'moim log')],
    ['moim deploy.--env-file is gone', (all) => command(all, 'deploy').options.shift()],
    ['moim up.--data-dir has another default', (all) => (command(all, 'up').options[0].default = 'data')],
    [
      'moim rollback.REVISION at 2 is now required',
      (all) => (command(all, 'rollback').arguments[1].required = true),
    ],
    ['moim.yaml.sandbox.retries is gone', (all) => delete sandbox(all).retries],
    ['moim.yaml.sandbox.timeout has another default', (all) => (sandbox(all).timeout.default = '1m')],
    ['moim.yaml.sandbox.idleAfter', (all) => sandbox(all).idleAfter.anyOf.pop()],
    ['gateway.MOIM_MAX_PARTS is now required', (all) => all.settings.gateway.required.push('MOIM_MAX_PARTS')],
  ])('says "%s"', (said, change) => {
    expect(breaksAfter(change)).toContainEqual(expect.stringContaining(said));
  });

  test('lets additions through', () => {
    const breaks = breaksAfter((all) => {
      all.openapi.paths['/api/admin/more'] = { get: createKey(all) };
      request(all).properties.note = { type: 'string' };
      answer(all).properties.note = { type: 'string' };
      answer(all).required.push('note');
      command(all, 'logs').options.push({ flags: '--more', names: ['--more'], required: false });
      sandbox(all).retries.maximum++;
    });
    expect(breaks).toEqual([]);
  });
});

describe("the commands' outputs", () => {
  test('are known for each command that does something', () => {
    const names = current.commands.map(({ name }) => name);
    const leaves = names.filter((name) => !names.some((other) => other.startsWith(`${name} `)));
    expect(Object.keys(outputs).sort()).toEqual(['moim', ...leaves].sort());
  });

  test('are what the commands print', async () => {
    const ajv = new Ajv2020({ strict: false });
    async function check(command: string, ...args: string[]) {
      const { stdout } = await moim.cli([...command.split(' ').slice(1), ...args, '--json']);
      const printed = JSON.parse(stdout);
      expect([command, ajv.validate(outputs[command], printed), ajv.errors]).toEqual([command, true, null]);
      return printed;
    }
    await check('moim init', 'hello');
    await check('moim deploy', 'hello');
    await check('moim status', 'hello');
    await check('moim tasks get', (await check('moim send', 'hello', 'Hi')).taskId);
    await check('moim', 'no-such-command');
  });
});
