import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'apps/e2e/src/browser',
  tsconfig: 'tsconfig.base.json',
  outputDir: 'dist/browser-tests',
  reporter: 'list',
  // The tests share one platform, which takes both cores of a small machine.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    locale: 'en',
    viewport: { width: 1280, height: 800 },
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    // In the plain C locale, Chromium cannot save a file under a Korean name.
    launchOptions: {
      executablePath: process.env.MOIM_TEST_CHROMIUM,
      env: { ...process.env, LC_ALL: 'C.UTF-8' },
    },
  },
});
