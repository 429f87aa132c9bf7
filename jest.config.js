import { readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
const aliases = Object.entries(readJson('tsconfig.base.json').compilerOptions.paths);

export default {
  roots: ['apps', 'libs'],
  testMatch: ['**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', readJson('.swcrc')] },
  moduleNameMapper: Object.fromEntries(aliases.map(([alias, [path]]) => [`^${alias}$`, `<rootDir>/${path}`])),
  // Most files start a platform of their own, and their tests mostly wait on it.
  maxWorkers: 2,
  testTimeout: 120_000,
};
