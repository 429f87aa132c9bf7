/** Reads a `postgres://` URL as libpq does. The driver's parser takes one host, and has other meanings for `sslmode`. */
import { z } from 'zod';
import { ConnectionError } from './errors';

const oneOf = <const Values extends [string, ...string[]]>(...values: Values) =>
  z.enum(values, `must be one of ${values.join(', ')}`);
const text = z.string().optional();
const whole = z.string().regex(/^\d+$/, 'must be a whole number').transform(Number).optional();
const tlsVersion = oneOf('TLSv1', 'TLSv1.1', 'TLSv1.2', 'TLSv1.3').optional();

const parameters = z.object({
  host: text,
  hostaddr: text,
  port: text,
  dbname: text,
  user: text,
  password: text,
  options: text,
  connect_timeout: whole,
  target_session_attrs: z
    .enum(['any', 'read-write', 'primary'], 'must be any, read-write or primary, because Moim writes')
    .default('any'),
  load_balance_hosts: oneOf('disable', 'random').optional(),
  sslmode: oneOf('disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full').optional(),
  sslnegotiation: oneOf('postgres', 'direct').default('postgres'),
  sslrootcert: text,
  sslcrl: text,
  sslcert: text,
  sslkey: text,
  sslpassword: text,
  ssl_min_protocol_version: tlsVersion,
  ssl_max_protocol_version: tlsVersion,
  channel_binding: oneOf('disable', 'prefer', 'require').optional(),
  keepalives: whole,
  keepalives_idle: whole,
  // These are accepted and change nothing. Moim names its connections itself, and Node sets the rest.
  application_name: text,
  fallback_application_name: text,
  client_encoding: text,
  keepalives_interval: whole,
  keepalives_count: whole,
  tcp_user_timeout: whole,
  sslcompression: whole,
  sslsni: oneOf('1').optional(),
  gssencmode: oneOf('disable', 'prefer').optional(),
});

type Name = keyof typeof parameters.shape;

/** The variable that gives a parameter which the URL leaves out. */
const VARIABLES: Partial<Record<Name, string>> = {
  host: 'PGHOST',
  hostaddr: 'PGHOSTADDR',
  port: 'PGPORT',
  dbname: 'PGDATABASE',
  user: 'PGUSER',
  password: 'PGPASSWORD',
  options: 'PGOPTIONS',
  connect_timeout: 'PGCONNECT_TIMEOUT',
  target_session_attrs: 'PGTARGETSESSIONATTRS',
  load_balance_hosts: 'PGLOADBALANCEHOSTS',
  sslmode: 'PGSSLMODE',
  sslnegotiation: 'PGSSLNEGOTIATION',
  sslrootcert: 'PGSSLROOTCERT',
  sslcrl: 'PGSSLCRL',
  sslcert: 'PGSSLCERT',
  sslkey: 'PGSSLKEY',
  ssl_min_protocol_version: 'PGSSLMINPROTOCOLVERSION',
  ssl_max_protocol_version: 'PGSSLMAXPROTOCOLVERSION',
  channel_binding: 'PGCHANNELBINDING',
};

export interface Host {
  /** A name, an IP address, or the folder of a socket. */
  name: string;
  /** Dialled in place of the name. */
  address?: string;
  port: number;
}

type Parameters = z.output<typeof parameters>;

export interface DatabaseUrl extends Omit<Parameters, 'host' | 'hostaddr' | 'port'> {
  hosts: Host[];
  sslmode: NonNullable<Parameters['sslmode']>;
}

const SHAPE =
  /^postgres(?:ql)?:\/\/(?:(?<login>[^/?]*)@)?(?<hosts>[^/?]*)(?:\/(?<dbname>[^?@]*))?(?:\?(?<query>.*))?$/s;
const HOST = /^(?:\[(?<ip>[^\]]+)\]|(?<name>[^:[\]]*))(?::(?<port>\d*))?$/;
const ENCODE = 'In a password, write @ / ? % as %40 %2F %3F %25';

/** No message quotes a value, because a password that is not encoded may end up in any of them. */
const wrong = (message: string) => new ConnectionError(message, true);

function decode(part = ''): string {
  try {
    return decodeURIComponent(part);
  } catch {
    throw wrong(`a % in the URL starts no valid escape. ${ENCODE}`);
  }
}

function splitAt(separator: string, whole: string): [string, string | undefined] {
  const at = whole.indexOf(separator);
  return at < 0 ? [whole, undefined] : [whole.slice(0, at), whole.slice(at + 1)];
}

function readPair(pair: string): [string, string] {
  if (pair === 'ssl=true') return ['sslmode', 'require'];
  const [name, value] = splitAt('=', pair);
  if (value === undefined || !/^\w+$/.test(name)) throw wrong(`a parameter is not name=value. ${ENCODE}`);
  // To ignore a misspelt sslmode would turn the check of certificates off.
  if (!Object.hasOwn(parameters.shape, name)) throw wrong(`the parameter ${name} is not supported`);
  return [name, decode(value)];
}

function readPairs(url: string): [string, string][] {
  const parts = SHAPE.exec(url)?.groups;
  const hosts = parts?.hosts?.split(',').map((host) => HOST.exec(host)?.groups);
  if (!parts || !hosts?.every(Boolean))
    throw wrong(`expected postgres://user:password@host:port/database. ${ENCODE}`);
  const [user, password] = splitAt(':', parts.login ?? '');
  const ports = hosts.map((host) => host?.port ?? '');
  return [
    ['user', decode(user)],
    ['password', decode(password)],
    ['host', hosts.map((host) => decode(host?.ip ?? host?.name)).join(',')],
    ['port', ports.some(Boolean) ? ports.join(',') : ''],
    ['dbname', decode(parts.dbname)],
    ...(parts.query ?? '').split('&').filter(Boolean).map(readPair),
  ];
}

function hostsOf({ host, hostaddr, port }: Pick<Parameters, 'host' | 'hostaddr' | 'port'>): Host[] {
  const addresses = hostaddr?.split(',');
  const names = host?.split(',') ?? addresses ?? [''];
  const ports = port?.split(',') ?? [''];
  if (addresses && addresses.length !== names.length) throw wrong('hostaddr needs one address for each host');
  if (ports.length > 1 && ports.length !== names.length) throw wrong('give one port, or one for each host');
  return names.map((name, index) => {
    const given = ports[index] ?? ports[0];
    const port = given ? Number(given) : 5432;
    if (!Number.isInteger(port) || port < 1 || port > 65_535) throw wrong('a port must be from 1 to 65535');
    const address = addresses?.[index];
    return { name: name || 'localhost', port, ...(address ? { address } : {}) };
  });
}

export function parseDatabaseUrl(url: string, env: NodeJS.ProcessEnv = process.env): DatabaseUrl {
  const defaults = Object.entries(VARIABLES).map(([name, variable]) => [name, env[variable]] as const);
  // A Secret that was made from a file often ends with a line break.
  const given = [...defaults, ...readPairs(url.trim())].filter(([, value]) => value);
  const parsed = parameters.safeParse(Object.fromEntries(given));
  if (!parsed.success)
    throw wrong(parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}`).join('; '));

  const { host, hostaddr, port, ...rest } = parsed.data;
  const trustsSystem = rest.sslrootcert === 'system';
  const { sslmode = trustsSystem ? 'verify-full' : 'prefer' } = rest;
  if (trustsSystem && sslmode !== 'verify-full')
    throw wrong('sslrootcert=system needs sslmode=verify-full, since anybody can get a public certificate');
  if (rest.sslnegotiation === 'direct' && !/^(require|verify)/.test(sslmode))
    throw wrong('sslnegotiation=direct needs sslmode=require, verify-ca or verify-full');
  return { ...rest, sslmode, hosts: hostsOf({ host, hostaddr, port }) };
}
