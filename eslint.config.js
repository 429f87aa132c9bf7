import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.ts', 'apps/e2e/**', 'libs/testing/**'];

/** What each kind of project may import. Nothing imports an app. */
const BOUNDARIES = {
  pure: ['pure'],
  platform: ['pure', 'platform'],
  domain: ['pure', 'platform', 'domain'],
  app: ['pure', 'platform', 'domain'],
  testing: ['pure', 'platform'],
};

const boundaries = (...alsoAllowed) => ({
  '@nx/enforce-module-boundaries': [
    'error',
    {
      depConstraints: Object.entries(BOUNDARIES).map(([kind, allowed]) => ({
        sourceTag: `type:${kind}`,
        onlyDependOnLibsWithTags: [...allowed, ...alsoAllowed].map((each) => `type:${each}`),
      })),
    },
  ],
});

export default defineConfig(
  globalIgnores(['dist', '.nx', '.moim', '**/*.generated.ts']),
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, plugins: { '@nx': nx }, rules: { eqeqeq: 'error' } },
  {
    files: ['**/*.ts'],
    ignores: TESTS,
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      ...boundaries(),
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNullish: true }],
    },
  },
  {
    // The client declares its plain data objects as classes.
    files: ['apps/task-worker/src/sandboxes/kubernetes/*.ts'],
    rules: {
      '@typescript-eslint/no-misused-spread': 'off',
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
    },
  },
  {
    files: TESTS,
    ignores: ['**/*.json', '**/*.py'],
    extends: [typescript.configs.recommended],
    rules: { ...boundaries('testing'), '@typescript-eslint/no-explicit-any': 'off' },
  },
);
