/** Which tokens make a customer, and what a step is then told. */
import { type Agent, AUDIENCE, Issuer, newKey, textOf, until, useSharedPlatform } from '@moim/testing';
import { upload } from '@moim/testing/files';
import { CONFIRM, HELD } from '@moim/testing/steps';
import { CompactSign, SignJWT, UnsecuredJWT } from 'jose';
import { refusalOf, WHO, whoIs } from './who';

const moim = useSharedPlatform();
const ALGORITHMS = ['RS256', 'PS384', 'ES512', 'EdDSA'];
let bank: Issuer;
let agent: Agent;
const users = (more: object = {}) => ({ manifest: { users: { issuers: ['bank'], ...more } } });

beforeAll(async () => {
  bank = await Issuer.at(moim);
  agent = await moim.deploy(
    WHO,
    users({ issuers: ['bank', ...ALGORITHMS], claims: ['tier', 'account', 'absent'] }),
  );
});

const inSeconds = (seconds: number) => Math.floor(Date.now() / 1000) + seconds;

test('a step gets the customer and the listed claims, whether the token comes alone or beside a key', async () => {
  const token = await bank.token('김민수', { tier: 'gold', email: 'private@example.com' });
  const user = { issuer: 'bank', subject: '김민수', claims: { tier: 'gold' } };
  expect(await whoIs(agent.withToken(token))).toEqual({ caller: 'issuer:bank', user, chain: [] });
  for (const header of [token, `Bearer ${token}`])
    expect(await whoIs(agent.forCustomer(header))).toMatchObject({
      caller: expect.stringMatching(/^key:/),
      user,
    });
  expect((await whoIs(agent)).user).toBeNull();

  const tables = await moim.sql(`select tablename from pg_tables where schemaname = 'public'`);
  for (const { tablename } of tables) {
    const stored = JSON.stringify(await moim.sql(`select row::text from ${tablename} row`));
    for (const secret of [token.split('.')[2], 'private@example.com']) expect(stored).not.toContain(secret);
  }
});

test('a claim keeps every digit', async () => {
  const payload = `{"iss":"${bank.url}","aud":"${AUDIENCE}","sub":"a","exp":${inSeconds(60)},"account":1002003004005006007}`;
  const [{ header, privateKey }] = bank.keys;
  const token = await new CompactSign(Buffer.from(payload)).setProtectedHeader(header).sign(privateKey);
  expect(textOf(await agent.withToken(token).send('who'))).toContain('"account": 1002003004005006007');
});

test.each(ALGORITHMS)('an issuer may sign with %s', async (alg) => {
  const issuer = await Issuer.at(moim, alg, alg);
  const customer = agent.withToken(await issuer.token('a'));
  await until(async () => (await refusalOf(customer)) === '200');
  expect((await whoIs(customer)).user).toMatchObject({ issuer: alg, subject: 'a' });
});

test('each bad token gets 401 with its cause, alone and beside a valid key', async () => {
  const claims = { iss: bank.url, aud: AUDIENCE, sub: 'a', exp: inSeconds(60) };
  const [own] = bank.keys;
  const stranger = await newKey();
  const other = await Issuer.at(moim, 'shop');
  const withPublicKeyAsSecret = new SignJWT(claims).setProtectedHeader({ ...own.header, alg: 'HS256' });
  const tokens: [cause: string, token: string | Promise<string>][] = [
    ['has expired', bank.token('a', { exp: inSeconds(-1) })],
    ['has expired', bank.token('a', { exp: inSeconds(-3600) })],
    ['is not valid yet', bank.token('a', { nbf: inSeconds(600) })],
    ['is not valid yet', bank.token('a', { iat: inSeconds(600) })],
    ['has no "exp" claim', bank.token('a', { exp: undefined })],
    ['has no "sub" claim', bank.token(undefined)],
    ['has a "sub" that is not a text of 1 to 255 characters', bank.token('a\0')],
    ['has a "sub" that is not a text of 1 to 255 characters', bank.token('')],
    ['is meant for another audience', bank.token('a', { aud: 'the-web-shop' })],
    ['is meant for another audience', bank.token('a', { aud: undefined })],
    [
      'is from an issuer that this agent does not accept',
      bank.token('a', { iss: 'https://elsewhere.example' }),
    ],
    ['is from an issuer that this agent does not accept', other.token('a')],
    ['its algorithm is not for those', new UnsecuredJWT(claims).encode()],
    ['its algorithm is not for those', withPublicKeyAsSecret.sign(Buffer.from(JSON.stringify(own.jwk)))],
    ['has a wrong signature', bank.token('a', {}, { ...stranger, header: own.header })],
    ['names a key that its issuer is not known to have', bank.token('a', {}, stranger)],
    ['is larger than the limit of 8 KiB', bank.token('a', { groups: 'x'.repeat(8000) })],
    ['is larger than the limit of 8 KiB', bank.token('a', { groups: 'x'.repeat(40_000) })],
    ['is bound to a key, and only bearer tokens are accepted', bank.token('a', { cnf: { jkt: 'x' } })],
    ['is not a signed JWT', 'a.b.c'],
  ];
  for (const [cause, token] of tokens) {
    const expected = expect.stringMatching(new RegExp(`^401 The customer's token .*${cause}\\.$`));
    expect(await refusalOf(agent.withToken(await token))).toEqual(expected);
    expect(await refusalOf(agent.forCustomer(await token))).toEqual(expected);
  }
  expect(await refusalOf(agent.withToken(await bank.token('a', { nbf: inSeconds(20) })))).toBe('200');
});

test('a token stands in for no key beside it, and two tokens are refused', async () => {
  const [a, b] = [await bank.token('a'), await bank.token('b')];
  expect(await refusalOf(agent.forCustomer(a), { token: null })).toMatch(
    /^401 Send an Auth Key or a customer's/,
  );
  expect(await refusalOf(agent.forCustomer(a), { token: 'f'.repeat(64) })).toMatch(
    /^401 The Auth Key is not valid/,
  );
  expect(await refusalOf(agent.forCustomer(a), { token: b })).toMatch(/^401 .* must be an Auth Key/);
});

test('a customer who is named in metadata or in a header is ignored', async () => {
  const user = { issuer: 'bank', subject: 'mallory', claims: {} };
  const named = [
    { metadata: { user, chain: ['a/b'], a2a: { user } } },
    {
      headers: {
        'moim-user': 'mallory',
        'x-user': 'mallory',
        'moim-turn': 'turn.bWFsbG9yeQ.9999999999999.x',
      },
    },
  ] as const;
  expect(await whoIs(agent, ...named)).toMatchObject({ user: null, chain: [] });
  expect((await whoIs(agent.withToken(await bank.token('a')), ...named)).user.subject).toBe('a');
});

test('a workflow can demand a customer, a key beside the token, or take no customers', async () => {
  const [strict, none] = await Promise.all([
    moim.deploy(WHO, users({ required: true, direct: false })),
    moim.deploy(WHO),
  ]);
  const token = await bank.token('a');
  expect(await refusalOf(strict)).toMatch(/^401 This agent acts only for a verified customer/);
  expect(await refusalOf(strict.withToken(token))).toMatch(/^401 .* in place of an Auth Key/);
  expect(await refusalOf(strict.forCustomer(token))).toBe('200');
  expect(await refusalOf(none.withToken(token))).toMatch(/^401 .* in place of an Auth Key/);
  expect(await refusalOf(none.forCustomer(token))).toMatch(/^401 .* does not accept/);

  const schemesOf = async ({ url }: Agent) => (await (await fetch(url)).json()) as any;
  expect((await schemesOf(strict)).security).toEqual([{ bearer: [], userToken: [] }]);
  const card = await schemesOf(agent);
  expect(card.securityRequirements).toContainEqual({ schemes: { 'issuer.bank': {} } });
  const openIdConnectUrl = `${bank.url}/.well-known/openid-configuration`;
  expect(card.securitySchemes).toMatchObject({
    'issuer.bank': {
      type: 'openIdConnect',
      openIdConnectUrl,
      openIdConnectSecurityScheme: { openIdConnectUrl },
    },
    userToken: { type: 'apiKey', in: 'header', apiKeySecurityScheme: { name: 'Moim-User-Token' } },
  });
});

test("one customer's flood uses up neither another's rate nor that of the key which they share", async () => {
  const limited = await moim.deploy(WHO, users({ rateLimit: 3 }));
  const backend = await moim.agent(limited.workflowId, { rateLimit: 5 });
  const [a, b] = [await bank.token('a'), await bank.token('b')];
  const statuses = [];
  for (let call = 0; call < 10; call++)
    statuses.push(await refusalOf(backend.forCustomer(a), { gateway: call % 2 }));
  const refused = '429 The agent allows each customer 3 calls a minute.';
  expect(statuses).toEqual([...Array(3).fill('200'), ...Array(7).fill(refused)]);
  expect(await refusalOf(limited.withToken(await bank.token('a', { jti: 'new' })))).toBe(refused);
  expect(await refusalOf(backend.forCustomer(b))).toBe('200');
});

test("one customer cannot fill the tenant's storage with uploads or large messages", async () => {
  const limited = await moim.deploy(WHO, users({ bytesPerDay: '100Ki' }));
  const [a, b] = [limited.withToken(await bank.token('a')), limited.withToken(await bank.token('b'))];
  const content = 'x'.repeat(60_000);
  const send = async (text: string, messageId: string) =>
    (await a.rpc('SendMessage', { message: a.message(text, { messageId }) })).status;
  expect(await send(content, 'large')).toBe(200);
  expect(await upload(a, 'a.txt', content)).toMatchObject({
    status: 429,
    message: expect.stringContaining('a day'),
  });
  expect((await upload(a, 'of unknown size.txt', new Blob([content]).stream())).status).toBe(429);
  expect([await send(content, 'another'), await send(content, 'large'), await send('hi', 'small')]).toEqual([
    429, 200, 200,
  ]);
  expect((await upload(a, 'smaller.txt', content.slice(30_000))).status).toBe(201);
  expect((await upload(b, 'a.txt', content)).status).toBe(201);
});

test('when a token expires, its subscription ends, and a call that has sent a message is still answered', async () => {
  const [held, asking] = await Promise.all([moim.deploy(HELD, users()), moim.deploy(CONFIRM, users())]);
  const { id } = await asking.withToken(await bank.token('a')).send('pay');
  const token = await bank.token('a', { exp: inSeconds(4) });
  const subscription = await asking.withToken(token).stream('SubscribeToTask', { id });
  const answer = held.withToken(token).send('past the expiry');
  expect((await subscription.done).at(-1).data.error.message).toContain("The customer's token has expired.");
  moim.ledger.release('past the expiry');
  expect((await answer).status.state).toBe('TASK_STATE_COMPLETED');
});
