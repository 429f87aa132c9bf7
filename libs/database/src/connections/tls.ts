/** What `sslmode` and the certificates of a URL mean. */
import { readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { join } from 'node:path';
import tls, { type ConnectionOptions, type SecureContext } from 'node:tls';
import { ConnectionError } from './errors';
import type { DatabaseUrl, Host } from './url';

/** Whether each attempt at a host uses TLS. */
const ATTEMPTS: Record<DatabaseUrl['sslmode'], boolean[]> = {
  disable: [false],
  allow: [false, true],
  prefer: [true, false],
  require: [true],
  'verify-ca': [true],
  'verify-full': [true],
};

export const isSocket = ({ name, address }: Host): boolean => address === undefined && name.startsWith('/');

export const attemptsAt = (host: Host, { sslmode }: DatabaseUrl): boolean[] =>
  isSocket(host) ? [false] : ATTEMPTS[sslmode];

/** In `~/.postgresql`. */
const USUAL_FILES = {
  sslrootcert: 'root.crt',
  sslcrl: 'root.crl',
  sslcert: 'postgresql.crt',
  sslkey: 'postgresql.key',
};

function read(url: DatabaseUrl, parameter: keyof typeof USUAL_FILES): string | undefined {
  const given = url[parameter];
  try {
    const text = readFileSync(given ?? join(homedir(), '.postgresql', USUAL_FILES[parameter]), 'utf8');
    // Node would take anything else for an empty list.
    if (text.includes('-----BEGIN ')) return text;
  } catch (error) {
    if (given === undefined) return undefined;
    throw new ConnectionError(`${parameter} cannot be read: ${messageOf(error)}`, true);
  }
  throw new ConnectionError(`${parameter} is not a PEM file`, true);
}

const messageOf = (error: unknown) => (Error.isError(error) ? error.message : String(error));

/** Node's own include NODE_EXTRA_CA_CERTS. */
const systemAuthorities = () => [...tls.getCACertificates('default'), ...tls.getCACertificates('system')];

export class Certificates {
  private loaded: { files: string; context: SecureContext; hasOwnRoot: boolean } | undefined;

  constructor(private readonly url: DatabaseUrl) {}

  /** It reads the files each time, so a renewed certificate needs no restart. */
  optionsFor({ name }: Host): ConnectionOptions {
    const { context, hasOwnRoot } = this.load();
    const { sslmode } = this.url;
    // A public authority signs for anybody, so its word counts only together with the name.
    const checksName = sslmode === 'verify-full' || !hasOwnRoot;
    return {
      secureContext: context,
      servername: isIP(name) ? undefined : name,
      rejectUnauthorized: hasOwnRoot || sslmode.startsWith('verify'),
      checkServerIdentity: (_, certificate) =>
        checksName ? tls.checkServerIdentity(name, certificate) : undefined,
    };
  }

  private load() {
    const { url } = this;
    const trustsSystem = url.sslrootcert === 'system';
    const root = trustsSystem ? undefined : read(url, 'sslrootcert');
    const [crl, cert] = [read(url, 'sslcrl'), read(url, 'sslcert')];
    const key = cert && read(url, 'sslkey');
    if (cert && !key) throw new ConnectionError('sslcert needs sslkey', true);
    const files = [root, crl, cert, key].join();
    if (this.loaded?.files === files) return this.loaded;
    try {
      const context = tls.createSecureContext({
        ca: trustsSystem ? systemAuthorities() : root,
        crl,
        cert,
        key,
        passphrase: url.sslpassword,
        minVersion: url.ssl_min_protocol_version,
        maxVersion: url.ssl_max_protocol_version,
      });
      return (this.loaded = { files, context, hasOwnRoot: root !== undefined });
    } catch (error) {
      throw new ConnectionError(`sslcert, sslkey, sslpassword or sslcrl is wrong: ${messageOf(error)}`, true);
    }
  }
}
