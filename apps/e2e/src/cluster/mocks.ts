/** Servers beyond the cluster, as a bank has them: behind a certificate authority of its own. */
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';

/** A new authority, and a server's certificate from it for these names, such as `IP:192.0.2.1` or `DNS:host`. */
export function issueCertificate(folder: string, names: string[]) {
  const request = (name: string, ...flags: string[]) =>
    execFileSync(
      'openssl',
      [
        'req',
        '-x509',
        '-newkey',
        'rsa:2048',
        '-nodes',
        '-days',
        '1',
        '-subj',
        `/CN=${name}`,
        '-keyout',
        `${name}.key`,
        '-out',
        `${name}.crt`,
        ...flags,
      ],
      { cwd: folder, stdio: 'pipe' },
    );
  request('authority', '-addext', 'keyUsage=critical,keyCertSign');
  const leaf = ['-addext', 'basicConstraints=CA:FALSE', '-addext', `subjectAltName=${names.join(',')}`];
  request('server', '-CA', 'authority.crt', '-CAkey', 'authority.key', ...leaf);
  const read = (file: string) => readFileSync(join(folder, file), 'utf8');
  return { ca: read('authority.crt'), cert: read('server.crt'), key: read('server.key') };
}

/** Returns the function that starts a server and gives its port. They all end with the test file. */
export function useServers() {
  const servers: Server[] = [];
  afterAll(() => servers.forEach((server) => server.close().closeAllConnections()));
  return async (host: string, server: Server): Promise<number> => {
    servers.push(server);
    await once(server.listen(0, host), 'listening');
    return (server.address() as AddressInfo).port;
  };
}
