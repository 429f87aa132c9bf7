/** Starts what is measured. Each ends with the stack that it is put on. */
import { execFile, fork } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { Platform } from '@moim/testing/harness';
import { z } from 'zod';
import type { Target } from './connection';

export const A_TENTH_SAMPLED = { OTEL_TRACES_SAMPLER: 'traceidratio', OTEL_TRACES_SAMPLER_ARG: '0.1' };

/** `moim up` as shipped: one gateway and one worker. */
export async function startMoim(
  stack: AsyncDisposableStack,
  env?: Record<string, string>,
): Promise<Platform> {
  const platform = new Platform({ env });
  stack.defer(() => platform.dispose());
  await Promise.all([platform.start(), platform.ledger.start()]);
  return platform;
}

/** Without a database, it keeps its tasks in memory. */
export async function startSdk(stack: AsyncDisposableStack, databaseUrl?: string): Promise<Target> {
  const database = databaseUrl ? [databaseUrl] : [];
  if (databaseUrl) await promisify(execFile)('node_modules/.bin/a2a-db', ['upgrade', '--url', databaseUrl]);
  const host = fork('tools/bench/src/sdk-host.ts', database, { env: { NODE_ENV: 'production' } });
  stack.defer(() => void host.kill());
  const [port] = z
    .tuple([z.number()], z.unknown())
    .parse(await once(host, 'message', { signal: AbortSignal.timeout(30_000) }));
  return { url: `http://127.0.0.1:${port}/` };
}
