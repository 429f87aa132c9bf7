import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.{test,fixture}.ts', 'apps/e2e/**', 'libs/testing/**'];

/** What each kind of project may import. Nothing imports an app. */
const BOUNDARIES = {
  pure: ['pure'],
  platform: ['pure', 'platform'],
  domain: ['pure', 'platform', 'domain'],
  app: ['pure', 'platform', 'domain'],
  testing: ['pure', 'platform'],
  tool: ['pure', 'platform', 'domain', 'testing'],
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

const WORDED = 'label|aria-label|title|description|placeholder|legend|verb|alt';
const UNTRANSLATED = [
  'JSXText[value=/[a-z가-힣]/i]',
  ':matches(JSXElement, JSXFragment) > JSXExpressionContainer > Literal[value=/[a-z가-힣]/i]',
  `JSXAttribute[name.name=/^(${WORDED})$/] > Literal[value=/[a-z가-힣]/i]`,
].map((selector) => ({ selector, message: "Put text that people read into the feature's words.ts." }));

export default defineConfig(
  globalIgnores(['dist', '.nx', '.moim', '**/*.generated.ts']),
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, plugins: { '@nx': nx }, rules: { eqeqeq: 'error' } },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      ...boundaries(),
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNullish: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['apps/console/**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [reactHooks.configs.flat.recommended],
    rules: { 'no-restricted-syntax': ['error', ...UNTRANSLATED] },
  },
  { files: ['examples/bank/page/{chat,sign-in}.js'], languageOptions: { globals: globals.browser } },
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
