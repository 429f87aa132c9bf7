import { readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
const aliases = Object.entries(readJson('tsconfig.base.json').compilerOptions.paths);

const ON_A_CLUSTER = {
  testMatch: ['**/*.cluster.test.ts', '**/sandboxes/contract.test.ts'],
  maxWorkers: 1,
  testTimeout: 300_000,
};
const ON_THIS_MACHINE = {
  testMatch: [
    '**/*.test.ts',
    '!**/*.{cluster,slow}.test.ts',
    '!**/monitoring/*',
    '!**/{install,frameworks,upgrade}/*',
  ],
  // Each drives a whole platform. On two cores, the third uses the time in which the others wait.
  maxWorkers: 3,
  testTimeout: 120_000,
};
const WITH_THE_COLLECTOR = { ...ON_THIS_MACHINE, maxWorkers: 2, testMatch: ['**/monitoring/*.test.ts'] };
const WITH_THE_REGISTRIES = { ...ON_THIS_MACHINE, maxWorkers: 2, testMatch: ['**/install/*.test.ts'] };
// Some of these overload their platform.
const SLOW = { ...ON_THIS_MACHINE, maxWorkers: 2, testMatch: ['**/*.slow.test.ts'] };
const SUITES = {
  slow: SLOW,
  cluster: ON_A_CLUSTER,
  upgrade: { ...ON_A_CLUSTER, testMatch: ['**/upgrade/*.test.ts'], testTimeout: 600_000 },
  monitoring: WITH_THE_COLLECTOR,
  install: WITH_THE_REGISTRIES,
  frameworks: { ...WITH_THE_REGISTRIES, testMatch: ['**/frameworks/*.test.ts'] },
};

export default {
  // A project's `test` target names its own folder.
  roots: process.env.MOIM_TEST_ROOT ? [process.env.MOIM_TEST_ROOT] : ['apps', 'libs', 'tools'],
  testEnvironment: '<rootDir>/libs/testing/jest/environment.js',
  testSequencer: '<rootDir>/libs/testing/jest/sequencer.js',

  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', readJson('.swcrc')] },
  moduleNameMapper: Object.fromEntries(aliases.map(([alias, [path]]) => [`^${alias}$`, `<rootDir>/${path}`])),
  ...(SUITES[process.env.MOIM_TEST_SUITE] ?? ON_THIS_MACHINE),
};
