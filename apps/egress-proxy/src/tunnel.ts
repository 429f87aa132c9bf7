import type { Socket } from 'node:net';
import type { Destination } from '@moim/service';
import { getExtensionData, NonTlsError, readTlsClientHello } from 'read-tls-client-hello';

type Target = Pick<Destination, 'host' | 'port'>;

/**
 * One address of a CDN serves many sites, and the TLS handshake chooses among them. So the handshake must name the host
 * that the tunnel was opened for. Other protocols name no host, and may use any port but HTTPS's.
 */
async function asksFor(client: Socket, { host, port }: Target): Promise<boolean> {
  try {
    const name = getExtensionData(await readTlsClientHello(client), 'sni')?.serverName;
    return name?.toLowerCase().replace(/\.$/, '') === host;
  } catch (error) {
    return error instanceof NonTlsError && port !== 443;
  }
}

/** Resolves to false if it has cut the tunnel, because the client asked for another host. */
export async function join(client: Socket, server: Socket, target: Target | undefined): Promise<boolean> {
  server.on('error', () => client.destroy()).on('close', () => client.destroySoon());
  // In some protocols the server speaks first.
  server.pipe(client);
  client.once('end', () => server.end());
  if (target && !(await asksFor(client, target)) && !client.destroyed) {
    client.destroy();
    return false;
  }
  client.pipe(server);
  return true;
}
