import { parseRedisUrl } from './redis-url';

test.each([
  ['redis://cache', { endpoints: [{ host: 'cache', port: 6379 }], db: 0, tls: undefined }],
  [
    'redis://:a%40b+c:d@[::1]:7000/3\n',
    { password: 'a@b+c:d', endpoints: [{ host: '::1', port: 7000 }], db: 3 },
  ],
  [
    'rediss://moim:x@a:1,b/?cacert=/ca.pem',
    { username: 'moim', endpoints: [{ port: 1 }, { port: 6379 }], tls: { cacert: '/ca.pem' } },
  ],
  ['unix:///run/my%20redis.sock', { socket: '/run/my redis.sock' }],
  [
    'redis+sentinel://:x@a,b:1/bank/2',
    { endpoints: [{ port: 26_379 }, { port: 1 }], db: 2, sentinel: { name: 'bank', password: 'x' } },
  ],
  [
    'rediss+sentinel://moim:x@a/bank?sentinel_password=y+z',
    { password: 'x', tls: {}, sentinel: { username: undefined, password: 'y+z' } },
  ],
])('%j is read', (url, meaning) => {
  expect(parseRedisUrl(url)).toMatchObject(meaning);
});

test.each([
  ['cache:6379', 'expected a redis://'],
  ['redis://:sec/ret@cache', 'write @ / ? % as'],
  ['redis://:secret%@cache', 'starts no valid escape'],
  ['redis://cache:70000', 'expected host:port'],
  ['redis://cache/secret', 'the database must be a number'],
  ['redis://cache?cacert=/ca.pem', 'need TLS'],
  ['rediss://cache?cert=/moim.pem', 'cert and key go together'],
  ['redis+sentinel://a,b', "expected the primary's name"],
])('%s is refused, and not quoted', (url, cause) => {
  expect(() => parseRedisUrl(url)).toThrow(cause);
  expect(() => parseRedisUrl(url)).not.toThrow(/sec.?ret/);
});
