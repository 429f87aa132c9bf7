// Test files leave platforms running for later files, each in a folder with its pid.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const STOP_PATIENCE_MS = 30_000;

async function stop(home) {
  try {
    process.kill(Number(readFileSync(join(home, 'pid'), 'utf8')), 'SIGINT');
  } catch {
    // Ctrl-C has reached it already, or a test has stopped it.
    return;
  }
  const deadline = Date.now() + STOP_PATIENCE_MS;
  while (existsSync(join(home, 'data', 'up.lock')) && Date.now() < deadline) await sleep(50);
}

export async function withSharedPlatforms(runTests) {
  const folder = (process.env.MOIM_TEST_PLATFORMS = mkdtempSync(join(tmpdir(), 'moim-test-')));
  try {
    return await runTests();
  } finally {
    await Promise.all(readdirSync(folder).map((name) => stop(join(folder, name))));
    rmSync(folder, { recursive: true, force: true });
  }
}
