/** Valkey with TLS, client certificates and passwords. Servers know each other by address, and certificates by name. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, until } from '@moim/testing';
import { Redis } from 'ioredis';
import type { Pair } from './certificates';
import { newFolder, Program } from './programs';

export const REDIS_PASSWORD = 'r@dis/pass+word';
export const SENTINEL_PASSWORD = 'sentinel+word';

export interface Certificates {
  authority: Pair;
  /** For `localhost`. */
  own: Pair;
}

export interface Valkey {
  port: number;
  program: Program;
  client: Redis;
}

const clients: Redis[] = [];
afterAll(() => clients.forEach((client) => client.disconnect()));

export function another({ client }: Valkey): Redis {
  clients.push(client.duplicate().on('error', () => undefined));
  return clients.at(-1);
}

export async function startValkey(
  { authority, own }: Certificates,
  lines: string[] = [],
  flags: string[] = [],
  password = REDIS_PASSWORD,
): Promise<Valkey> {
  const [folder, port] = [newFolder('valkey'), await freePort()];
  const settings = [
    ...['bind 127.0.0.1', 'port 0', `tls-port ${port}`, 'tls-replication yes', `dir ${folder}`],
    ...[`tls-cert-file ${own.cert}`, `tls-key-file ${own.key}`, `tls-ca-cert-file ${authority.cert}`],
    `requirepass ${password}`,
    ...lines,
  ];
  writeFileSync(join(folder, 'valkey.conf'), settings.join('\n'));
  const program = new Program([process.env.MOIM_REDIS_SERVER, join(folder, 'valkey.conf'), ...flags]);
  await program.says(/Ready to accept|Sentinel ID/);
  const [ca, cert, key] = [authority.cert, own.cert, own.key].map((file) => readFileSync(file));
  const tls = { ca, cert, key, servername: 'localhost' };
  const client = new Redis({ host: '127.0.0.1', port, password, tls }).on('error', () => undefined);
  clients.push(client);
  return { port, program, client };
}

/** For tests that are not about Redis. Resolves to its URL. */
export async function startPlainValkey(): Promise<string> {
  const port = String(await freePort());
  const flags = ['--bind', '127.0.0.1', '--port', port, '--save', ''];
  await new Program([process.env.MOIM_REDIS_SERVER, ...flags]).says(/Ready to accept/);
  return `redis://127.0.0.1:${port}`;
}

const REPLICATING = [`masterauth ${REDIS_PASSWORD}`, 'repl-diskless-sync-delay 0', 'save ""'];

const hasSynced = async ({ client }: Valkey) =>
  /master_link_status:up/.test(await client.info('replication'));

/** Three shards. The first has the slot of Moim's jobs, and the only replica. */
export async function startCluster(certificates: Certificates) {
  const nodes = await Promise.all(
    [0, 1, 2, 3].map(async () => {
      const bus = await freePort();
      const lines = [
        'cluster-enabled yes',
        'tls-cluster yes',
        `cluster-port ${bus}`,
        'cluster-node-timeout 1500',
      ];
      return { bus, ...(await startValkey(certificates, [...lines, ...REPLICATING])) };
    }),
  );
  const [first, second, third, replica] = nodes;
  const slot = Number(await first.client.call('cluster', 'keyslot', '{moim}'));
  await first.client.call('cluster', 'addslots', slot);
  await second.client.call('cluster', 'addslotsrange', 0, slot - 1);
  await third.client.call('cluster', 'addslotsrange', slot + 1, 16_383);
  for (const [index, { client }] of nodes.entries()) {
    await client.call('cluster', 'set-config-epoch', index + 1);
    for (const { port, bus } of nodes.slice(0, index))
      await client.call('cluster', 'meet', '127.0.0.1', port, bus);
  }
  const id = String(await first.client.call('cluster', 'myid'));
  await until(() => replica.client.call('cluster', 'replicate', id).catch(() => false));
  await until(() => hasSynced(replica));
  for (const { client } of nodes) {
    await until(async () => /cluster_state:ok/.test(await client.cluster('INFO')));
    await until(async () => String(await client.call('cluster', 'nodes')).includes(`slave ${id}`));
  }
  return nodes;
}

/** A primary named `bank`, its replica, and a sentinel with a password of its own. */
export async function startSentinel(certificates: Certificates) {
  const primary = await startValkey(certificates, REPLICATING);
  const replica = await startValkey(certificates, [...REPLICATING, `replicaof 127.0.0.1 ${primary.port}`]);
  await until(() => hasSynced(replica));
  const lines = [
    `sentinel monitor bank 127.0.0.1 ${primary.port} 1`,
    `sentinel auth-pass bank ${REDIS_PASSWORD}`,
  ];
  const sentinel = await startValkey(certificates, lines, ['--sentinel'], SENTINEL_PASSWORD);
  return { primary, replica, sentinel };
}

export const filesOf = ({ authority, own }: Certificates) =>
  `cacert=${authority.cert}&cert=${own.cert}&key=${own.key}`;
