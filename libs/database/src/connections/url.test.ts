import { parseDatabaseUrl } from './url';

const parse = (url: string, env = {}) => parseDatabaseUrl(url, env);

test.each([
  ['postgres://db/moim', [{ name: 'db', port: 5432 }]],
  ['postgresql://', [{ name: 'localhost', port: 5432 }]],
  ['postgres://%2Frun%2Fpostgresql/moim', [{ name: '/run/postgresql', port: 5432 }]],
  ['postgres://localhost/moim?host=/run/postgresql&port=6432', [{ name: '/run/postgresql', port: 6432 }]],
  ['postgres://db?hostaddr=10.0.0.1', [{ name: 'db', address: '10.0.0.1', port: 5432 }]],
  [
    'postgres://a:1,[::1]:2,c/moim',
    [
      { name: 'a', port: 1 },
      { name: '::1', port: 2 },
      { name: 'c', port: 5432 },
    ],
  ],
  [
    'postgres://a,b/moim?port=6432',
    [
      { name: 'a', port: 6432 },
      { name: 'b', port: 6432 },
    ],
  ],
])('the hosts of %s', (url, hosts) => {
  expect(parse(url).hosts).toEqual(hosts);
});

test('values are decoded, a plus stays a plus, and a final line break is dropped', () => {
  expect(parse('postgres://a%40b:p+:@%2F%ED%95%9C@db/my%20db?options=-c%20a=b+c\r\n')).toMatchObject({
    user: 'a@b',
    password: 'p+:@/한',
    dbname: 'my db',
    options: '-c a=b+c',
  });
});

test("libpq's variables give what the URL leaves out", () => {
  const env = { PGPASSWORD: 'secret', PGSSLMODE: 'verify-full', PGPORT: '6432', PGUSER: 'other' };
  expect(parse('postgres://moim@db/moim', env)).toMatchObject({
    user: 'moim',
    password: 'secret',
    sslmode: 'verify-full',
    hosts: [{ port: 6432 }],
  });
});

test.each([
  ['postgres://moim:sec/ret@db/moim', 'write @ / ? % as'],
  ['postgres://moim:12/secret@db/moim', 'write @ / ? % as'],
  ['postgres://moim:12?secret@db/moim', 'write @ / ? % as'],
  ['postgres://moim:secret%@db/moim', 'starts no valid escape'],
  ['postgres://db:70000/moim', 'a port must be from 1 to 65535'],
  ['postgres://a,b,c/moim?port=1,2', 'one for each host'],
  ['postgres://db/moim?sslmode=secret', 'sslmode must be one of disable, allow'],
  ['postgres://db/moim?target_session_attrs=standby', 'because Moim writes'],
  ['postgres://db/moim?sslnegotiation=direct', 'needs sslmode=require'],
  ['postgres://db/moim?gssencmode=require', 'gssencmode must be one of'],
  ['postgres://db/moim?constructor=secret', 'the parameter constructor is not supported'],
])('%s is refused, and not quoted', (url, cause) => {
  expect(() => parse(url)).toThrow(cause);
  expect(() => parse(url)).not.toThrow(/sec.?ret/);
});
