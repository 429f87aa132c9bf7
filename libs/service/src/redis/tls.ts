import { readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { checkServerIdentity, type ConnectionOptions, createSecureContext } from 'node:tls';
import { SetupError } from '../settings';
import type { Endpoint, RedisUrl, TlsFiles } from '../redis-url';

function read(files: TlsFiles, name: keyof TlsFiles): string | undefined {
  const path = files[name];
  const text = path && readFileSync(path, 'utf8');
  // Node would take anything else for an empty list.
  if (text !== undefined && !text.includes('-----BEGIN ')) throw new Error(`${name} is not a PEM file`);
  return text;
}

const load = (files: TlsFiles) =>
  createSecureContext({ ca: read(files, 'cacert'), cert: read(files, 'cert'), key: read(files, 'key') });

/** Options for any server that the URL leads to. Throws if its files cannot be used. */
export function tlsOf({ tls: files, endpoints }: RedisUrl): ConnectionOptions | undefined {
  if (!files) return undefined;
  let context: ReturnType<typeof load>;
  try {
    context = load(files);
  } catch (error) {
    const cause = Error.isError(error) ? error.message : String(error);
    throw new SetupError(`MOIM_REDIS_URL: cacert, cert or key is wrong: ${cause}`);
  }
  return {
    // Read for each connection, so a renewed certificate needs no restart. One that is half written is passed over.
    get secureContext() {
      try {
        return (context = load(files));
      } catch {
        return context;
      }
    },
    // Clusters and sentinels often name a server by its address, while its certificate has the name in the URL.
    checkServerIdentity: (host, certificate) =>
      endpoints.some((endpoint) => !checkServerIdentity(endpoint.host, certificate))
        ? undefined
        : checkServerIdentity(host, certificate),
  };
}

/** Hosted servers are often chosen by this name, which Node does not send by itself. */
export const serverNameOf = ({ host }: Endpoint): string | undefined => (isIP(host) ? undefined : host);
