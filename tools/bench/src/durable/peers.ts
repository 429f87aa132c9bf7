/** Starts Restate and DBOS, on loopback. Each ends with the stack that it is put on. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, type Platform } from '@moim/testing/harness';
import { z } from 'zod';
import { Server } from './server';
import { PEERS_FOLDER } from './workflows';

export interface Peer {
  /** A handler's name is added to it. */
  url: string;
  /** The process that runs the workflows' Python. */
  app: Server;
}

/** Restate's default of 24 is meant for larger machines. */
export const FEW_PARTITIONS = 4;

const HOST = '127.0.0.1';

const programs = z.object({ restate: z.string(), python: z.string() });

/** It installs them on first use. */
const findPrograms = () =>
  programs.parse(
    JSON.parse(
      execFileSync('node', ['launcher/peers.js'], { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }),
    ),
  );

export async function post(url: string, body: unknown): Promise<unknown> {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url} has answered ${response.status}: ${await response.text()}`);
  return response.json();
}

function granian(module: string, port: number, workers: number): [string, ...string[]] {
  const flags = {
    interface: 'asginl',
    loop: 'uvloop',
    host: HOST,
    port,
    workers,
    'working-dir': PEERS_FOLDER,
  };
  const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
  return [findPrograms().python, '-B', '-m', 'granian', ...args, `${module}:app`];
}

/** Without `partitions`, it has its default number. */
export async function startRestate(stack: AsyncDisposableStack, partitions?: number): Promise<Peer> {
  const folder = mkdtempSync(join(tmpdir(), 'moim-restate-'));
  stack.defer(() => rmSync(folder, { recursive: true, force: true }));
  const [node, admin, ingress, port] = await Promise.all([freePort(), freePort(), freePort(), freePort()]);
  const [url, adminUrl] = [`http://${HOST}:${ingress}/bench`, `http://${HOST}:${admin}`];
  await Server.start(stack, {
    command: [findPrograms().restate],
    env: {
      // By default it listens on every address, and reports to its makers.
      RESTATE_BIND_IP: HOST,
      RESTATE_ADVERTISED_HOST: HOST,
      RESTATE_DISABLE_TELEMETRY: 'true',
      RESTATE_BASE_DIR: folder,
      RESTATE_BIND_PORT: String(node),
      RESTATE_ADMIN__BIND_PORT: String(admin),
      RESTATE_INGRESS__BIND_PORT: String(ingress),
      // It would otherwise write several lines for each call. Moim writes none.
      RESTATE_LOG_FILTER: 'warn',
      ...(partitions && { RESTATE_DEFAULT_NUM_PARTITIONS: String(partitions) }),
    },
    isReady: async () => (await fetch(`${adminUrl}/health`)).ok,
  });
  const app = await Server.start(stack, {
    command: granian('on_restate', port, 1),
    env: {},
    async isReady() {
      await post(`${adminUrl}/deployments`, { uri: `http://${HOST}:${port}` });
      return Boolean(await post(`${url}/steps`, 'ready'));
    },
  });
  return { url, app };
}

/** It gets a database on the platform's PostgreSQL server. */
export async function startDbos(
  stack: AsyncDisposableStack,
  platform: Platform,
  workers: number,
): Promise<Peer> {
  const port = await freePort();
  const url = `http://${HOST}:${port}`;
  const app = await Server.start(stack, {
    command: granian('on_dbos', port, workers),
    env: { DATABASE_URL: await platform.createDatabase('dbos') },
    isReady: async () => Boolean(await post(`${url}/steps`, 'ready')),
  });
  return { url, app };
}
