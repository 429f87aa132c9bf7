import { hash, randomBytes } from 'node:crypto';
import { on, once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { CliError, progress } from '../output';

/** Has a browser sign in at the identity provider, and come back to a port of this machine with a one-time code. */
export async function fetchCodeByBrowser(platformUrl: string): Promise<{ code: string; verifier: string }> {
  const verifier = randomBytes(32).toString('base64url');
  // Any page in the browser can call loopback, but it cannot guess this.
  const path = `/${randomBytes(16).toString('hex')}`;
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const query = new URLSearchParams({
    returnTo: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    challenge: hash('sha256', verifier, 'base64url'),
  });
  progress(
    `Open this in a browser on this machine:\n\n${platformUrl}/api/admin/oidc/begin?${query.toString()}\n`,
  );

  const requests = on(server, 'request') as AsyncIterable<[IncomingMessage, ServerResponse]>;
  try {
    for await (const [request, response] of requests) {
      const url = URL.parse(request.url ?? '', 'http://127.0.0.1');
      if (url?.pathname !== path) {
        response.writeHead(404).end();
        continue;
      }
      response.writeHead(200, { 'content-type': 'text/plain; charset=utf-8' });
      await once(response.end('You can close this page. The terminal shows the outcome.'), 'close');
      const code = url.searchParams.get('code');
      if (code === null)
        throw new CliError(url.searchParams.get('error') ?? 'The browser came back with no code.');
      return { code, verifier };
    }
    throw new CliError('The browser did not come back.');
  } finally {
    server.close().closeAllConnections();
  }
}
