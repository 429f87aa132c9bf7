/** What `moim up` settles before it starts anything: its programs, its ports, and whether it can isolate. */
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { access, constants, realpath } from 'node:fs/promises';
import { createServer, isIPv6 } from 'node:net';
import { dirname, join, resolve } from 'node:path';
import { whyNoIsolation } from '@moim/machine';
import { CliError, progress } from '../output';
import { hasCode } from '../text-file';
import { reserve } from './reservation';

export interface UpOptions {
  dataDir: string;
  host: string;
  port: number;
  adminPort?: number;
  grpcPort?: number;
  metricsPort?: number;
  gateways: number;
  workers: number;
  examples: boolean;
}

export interface Listener {
  host: string;
  port: number;
  url: string;
}

type Gateway = Listener & { grpc: Listener };

export const USUAL_PORTS = { '--port': 8080, '--admin-port': 8081 };
/** From --port, so that two platforms which start together do not want the same one. */
const GRPC_OFFSET = 10;

async function program(variable: string, title: string, path = process.env[variable]): Promise<string> {
  if (!path)
    throw new CliError(
      `${title} is needed. Set ${variable} to its path, or start by "moim up" or "npm start", which find it.`,
    );
  await access(path, constants.X_OK).catch(() => {
    throw new CliError(`${title} is not at ${path}. Correct ${variable}, or unset it.`);
  });
  return resolve(path);
}

async function findBubblewrap(): Promise<string | undefined> {
  const bwrap = process.env.MOIM_BWRAP ? await program('MOIM_BWRAP', 'bubblewrap') : undefined;
  const why = bwrap ? await whyNoIsolation(bwrap) : 'there is no bubblewrap';
  if (why === undefined) return bwrap;
  progress(
    `Warning: sandboxes are NOT isolated (${why}). Steps can do all that you can: run only code that you trust.`,
  );
  return undefined;
}

async function findPrograms() {
  const postgres = await program('MOIM_POSTGRES', 'PostgreSQL');
  return {
    postgres,
    initdb: await program(
      'MOIM_POSTGRES',
      "PostgreSQL's initdb",
      join(dirname(await realpath(postgres)), 'initdb'),
    ),
    redis: await program('MOIM_REDIS_SERVER', 'Valkey or Redis'),
    python: await program('MOIM_PYTHON', 'Python'),
    uv: await program('MOIM_UV', 'uv'),
    bwrap: await findBubblewrap(),
  };
}

export async function isFree(host: string, port: number): Promise<boolean> {
  const server = createServer().listen({ host, port });
  try {
    await once(server, 'listening');
  } catch (error) {
    if (hasCode(error, 'EADDRINUSE')) return false;
    if (hasCode(error, 'EACCES'))
      throw new CliError(`This user may not listen on port ${port}. Choose one above 1023.`);
    throw new CliError(`${host} is not an address of this machine. Choose another with --host.`);
  }
  await once(server.close(), 'close');
  return true;
}

async function findListeners(options: UpOptions) {
  const taken = new Set<number>();
  async function listener(host: string, wanted = 0, flag = ''): Promise<Listener> {
    // Below the ports that outgoing connections get, one of which could take it while its process restarts.
    // Browsers and `fetch` refuse to connect to some ports, of which 10080 is the highest.
    const port = wanted || randomInt(10_081, 32_768);
    // Before the trial, which would else take the port from another platform's service for a moment.
    if (!wanted && !(await reserve(port))) return listener(host);
    if (taken.has(port) || !(await isFree(host, port))) {
      if (wanted)
        throw new CliError(`Port ${port} is in use. Stop what uses it, or choose another with ${flag}.`);
      return listener(host);
    }
    taken.add(port);
    const reachable = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
    return { host, port, url: `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}` };
  }

  const { host, port, adminPort = port === 0 ? 0 : USUAL_PORTS['--admin-port'] } = options;
  const first = await listener(host, port, '--port');
  const admin = await listener(host, adminPort, '--admin-port');
  // Whoever has not asked for a gRPC port is not held up by the usual one being in use.
  const usual = port + GRPC_OFFSET;
  const isUsable = port !== 0 && usual <= 65_535 && !taken.has(usual) && (await isFree(host, usual));
  const { grpcPort = isUsable ? usual : 0 } = options;
  const gateways: [Gateway, ...Gateway[]] = [
    { ...first, grpc: await listener(host, grpcPort, '--grpc-port') },
  ];
  while (gateways.length < options.gateways)
    gateways.push({ ...(await listener(host)), grpc: await listener(host) });
  const workers: Listener[] = [];
  while (workers.length < options.workers) workers.push(await listener('127.0.0.1'));
  // One for each service's process, in the order above.
  const metrics: Listener[] = [];
  while (metrics.length < gateways.length + 1 + workers.length) {
    const wanted = options.metricsPort && options.metricsPort + metrics.length;
    metrics.push(await listener('127.0.0.1', wanted, '--metrics-port'));
  }
  return { gateways, admin, workers, metrics };
}

export const makePlan = async (options: UpOptions) => ({
  ...(await findListeners(options)),
  programs: await findPrograms(),
  examples: options.examples,
});

export type Plan = Awaited<ReturnType<typeof makePlan>>;
