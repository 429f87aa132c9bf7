import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { freePort } from '@moim/testing';
import fastify from 'fastify';
import { Proxies } from './proxies';
import { listenAlsoOn } from './proxy-port';

const [CLIENT, BALANCER, KEY] = ['198.18.0.7', '198.19.0.1', 'k'.repeat(32)];
const ELSEWHERE = ['198.19.0.0/24'];
const from = (peer: string, more = {}) => ({ peer, localPort: 8080, key: undefined, ...more });

test('a listed proxy on another machine needs no key, and only its own entries count', () => {
  const proxies = new Proxies({ MOIM_TRUSTED_PROXIES: ELSEWHERE });
  expect([
    proxies.clientOf(from(BALANCER), `198.18.9.9, ${CLIENT}, 198.19.0.2`),
    proxies.clientOf(from(`::ffff:${BALANCER}`), CLIENT),
    proxies.clientOf(from(BALANCER)),
    proxies.clientOf(from('127.0.0.1'), CLIENT),
  ]).toEqual([CLIENT, CLIENT, BALANCER, '127.0.0.1']);
});

test('a range from which a process on this machine can call is refused', () => {
  const interfaces = Object.values(networkInterfaces()).flatMap((each) => each.map(({ cidr }) => cidr));
  for (const range of ['127.0.0.2/32', '0.0.0.0/0', '::1/128', '::/0', ...interfaces])
    expect(() => new Proxies({ MOIM_TRUSTED_PROXIES: [...ELSEWHERE, range] })).toThrow('MOIM_PROXY_KEY');
});

test('once there is a key or a proxy port, a listed address proves nothing', () => {
  const proxies = new Proxies({
    MOIM_TRUSTED_PROXIES: ELSEWHERE,
    MOIM_PROXY_KEY: KEY,
    MOIM_PROXY_PORT: 7180,
  });
  const proofs = [{}, { key: 'wrong' }, { key: KEY }, { localPort: 7180 }];
  expect(proofs.map((proof) => proxies.clientOf(from(BALANCER, proof), CLIENT))).toEqual([
    BALANCER,
    BALANCER,
    CLIENT,
    CLIENT,
  ]);
});

test('one server believes the forwarded headers on its proxy port, and not on its own', async () => {
  const proxyPort = await freePort();
  const proxies = new Proxies({ MOIM_PROXY_PORT: proxyPort });
  const server = fastify({ trustProxy: proxies.isProxyHop, forceCloseConnections: true });
  proxies.cover(server);
  server.get('/', ({ ip, protocol }) => `${protocol} ${ip}`);
  await listenAlsoOn(server.server, { host: '127.0.0.1', port: proxyPort });
  await server.listen({ host: '127.0.0.1', port: 0 });
  const ownPort = (server.server.address() as AddressInfo).port;

  const headers = { 'x-forwarded-for': `198.18.9.9, ${CLIENT}`, 'x-forwarded-proto': 'https' };
  const seenOn = async (port: number) => (await fetch(`http://127.0.0.1:${port}`, { headers })).text();
  try {
    expect([await seenOn(proxyPort), await seenOn(ownPort)]).toEqual([`https ${CLIENT}`, 'http 127.0.0.1']);
  } finally {
    await server.close();
  }
});
