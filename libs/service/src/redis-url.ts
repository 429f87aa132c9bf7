/** Reads `MOIM_REDIS_URL`. `new URL` would refuse a list of hosts. */

export interface Endpoint {
  host: string;
  port: number;
}

interface Login {
  username: string | undefined;
  password: string | undefined;
}

/** Paths of PEM files, under the names of `redis-cli`'s options. */
export type TlsFiles = Record<'cacert' | 'cert' | 'key', string | undefined>;

export interface RedisUrl extends Login {
  socket?: string;
  /** One server, some nodes of a cluster, or the sentinels. */
  endpoints: Endpoint[];
  db: number;
  tls?: TlsFiles;
  sentinel?: Login & { name: string };
}

/** Its message quotes nothing of the URL, because a password that is not encoded may end up in any part. */
class RedisUrlError extends Error {}

const SHAPE =
  /^(?<scheme>unix|rediss?(?:\+sentinel)?):(?:\/\/(?:(?<login>[^/?]*)@)?(?<hosts>[^/?]*))?(?<path>\/[^?]*)?(?:\?(?<query>.*))?$/;
const ENDPOINT = /^(?:\[(?<ip>[^\]]+)\]|(?<name>[^:[\]\s]+))(?::(?<port>\d+))?$/;
const ENCODE = 'In a password, write @ / ? % as %40 %2F %3F %25';

function decode(part: string | undefined): string | undefined {
  try {
    return part ? decodeURIComponent(part) : undefined;
  } catch {
    throw new RedisUrlError(`a % in the URL starts no valid escape. ${ENCODE}`);
  }
}

function endpointOf(text: string, usualPort: number): Endpoint {
  const { ip, name, port = usualPort } = ENDPOINT.exec(text)?.groups ?? {};
  const host = ip ?? name;
  if (!host || Number(port) < 1 || Number(port) > 65_535)
    throw new RedisUrlError(`expected host:port, or several with commas between them. ${ENCODE}`);
  return { host, port: Number(port) };
}

function databaseOf(path: string): number {
  if (!/^\d*$/.test(path)) throw new RedisUrlError(`the database must be a number. ${ENCODE}`);
  return Number(path);
}

export function parseRedisUrl(url: string): RedisUrl {
  const { scheme, login = '', hosts = '', path = '', query = '' } = SHAPE.exec(url.trim())?.groups ?? {};
  if (!scheme)
    throw new RedisUrlError(
      'expected a redis://, rediss://, redis+sentinel://, rediss+sentinel:// or unix:// URL',
    );
  const [user, ...rest] = login.split(':');
  const [username, password] = [decode(user), decode(rest.join(':'))];
  if (scheme === 'unix') {
    if (!path) throw new RedisUrlError('expected the path of a socket, as in unix:///run/redis.sock');
    return { username, password, socket: decode(path), endpoints: [], db: 0 };
  }

  // A plus is no space here: passwords have it.
  const parameters = new URLSearchParams(query.replaceAll('+', '%2B'));
  const parameter = (name: string) => parameters.get(name) ?? undefined;
  const files = { cacert: parameter('cacert'), cert: parameter('cert'), key: parameter('key') };
  const usesTls = scheme.startsWith('rediss');
  if (!usesTls && Object.values(files).some(Boolean))
    throw new RedisUrlError('cacert, cert and key need TLS: start the URL with rediss');
  if (!files.cert !== !files.key) throw new RedisUrlError('cert and key go together');

  const hasSentinels = scheme.endsWith('sentinel');
  const endpoints = hosts.split(',').map((host) => endpointOf(host, hasSentinels ? 26_379 : 6379));
  const common = { username, password, endpoints, tls: usesTls ? files : undefined };
  if (!hasSentinels) return { ...common, db: databaseOf(path.slice(1)) };

  const [, encodedName, ...database] = path.split('/');
  const name = decode(encodedName);
  if (!name || encodedName?.includes('@'))
    throw new RedisUrlError(`expected the primary's name, as in redis+sentinel://a,b,c/mymaster. ${ENCODE}`);
  const own = { username: parameter('sentinel_username'), password: parameter('sentinel_password') };
  const isOwn = own.username !== undefined || own.password !== undefined;
  const sentinel = { name, ...(isOwn ? own : { username, password }) };
  return { ...common, db: databaseOf(database.join('/')), sentinel };
}
