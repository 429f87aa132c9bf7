/** A link to a socket stands for the name of a hosted Redis, which leads to another server after a failover. */
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { type AddressInfo, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import { until } from '@moim/testing';
import { RedisConnections } from './connections';

const undo: (() => unknown)[] = [];

afterEach(() => {
  for (const step of undo.splice(0).reverse()) step();
});

async function portOf(server: Server): Promise<number> {
  await once(server.listen({ host: '127.0.0.1', port: 0 }), 'listening');
  undo.push(() => server.close());
  return (server.address() as AddressInfo).port;
}

function connect(url: string) {
  const redis = new RedisConnections(url);
  undo.push(() => redis.close());
  return redis.shared;
}

/** The client is connected to the old server, and the name leads to the new one. */
async function afterAFailover() {
  const folder = mkdtempSync(join(tmpdir(), 'moim-redis-'));
  undo.push(() => rmSync(folder, { recursive: true }));
  async function pointAtNew(name: string): Promise<ChildProcess> {
    const socket = join(folder, name);
    const server = spawn(
      process.env.MOIM_REDIS_SERVER,
      ['--port', '0', '--unixsocket', socket, '--save', ''],
      {
        cwd: folder,
      },
    );
    undo.push(() => server.kill('SIGKILL'));
    await until(() => existsSync(socket));
    rmSync(join(folder, 'name'), { force: true });
    symlinkSync(socket, join(folder, 'name'));
    return server;
  }
  const old = await pointAtNew('old');
  const client = connect(`unix://${folder}/name`);
  await once(client, 'ready');
  await client.set('server', 'old');
  await pointAtNew('new');
  const serverWrittenTo = () => until(() => client.getset('server', 'new').catch(() => undefined));
  return { old, client, serverWrittenTo };
}

test('a client leaves a primary that has become a replica', async () => {
  const { client, serverWrittenTo } = await afterAFailover();
  await client.replicaof('127.0.0.1', await portOf(createServer()));
  expect(await serverWrittenTo()).toBe('new');
});

test('a client leaves a server that has gone silent', async () => {
  const { old, serverWrittenTo } = await afterAFailover();
  old.kill('SIGSTOP');
  expect(await serverWrittenTo()).toBe('new');
});

test('over TLS a client names the server that it wants', async () => {
  const { promise: named, resolve } = Promise.withResolvers();
  const server = createTlsServer({ SNICallback: (name, answer) => answer(new Error(String(resolve(name)))) });
  connect(`rediss://localhost:${await portOf(server)}`);
  expect(await named).toBe('localhost');
});
