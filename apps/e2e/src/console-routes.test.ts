/** What admin-api has for the console. The pages themselves are tested in `browser/`. */
import { randomUUID } from 'node:crypto';
import { Database } from '@moim/database';
import { findConversationIds, listCallers, listTasks } from '@moim/tasks';
import { plantTasks, python, until, useSharedPlatform } from '@moim/testing';
import { sql } from 'kysely';
import { CONFIRM, ECHO } from '@moim/testing/steps';

const moim = useSharedPlatform();
beforeAll(() => moim.admin('POST', 'tenants', { name: 'far' }));

const get = (path: string, headers = {}) => fetch(moim.run.adminUrl + path, { headers });
const spend = (code: string) => moim.as(null)('POST', 'login/link', { code });

test('every page is served under a strict policy, with a new nonce, and only the API needs a credential', async () => {
  const nonces = new Set();
  for (const path of ['/', '/workflows/7/keys']) {
    const page = await get(path);
    const [html, policy] = [await page.text(), page.headers.get('content-security-policy')];
    const nonce = /nonce="(.+?)"/.exec(html)[1];
    nonces.add(nonce);
    expect(policy.split('; ')).toEqual(
      expect.arrayContaining([
        "default-src 'self'",
        "frame-ancestors 'none'",
        `style-src 'self' 'nonce-${nonce}'`,
      ]),
    );
    expect(policy).not.toMatch(/unsafe|\*|https?:/);
    const script = await get(/src="(.+?\.js)"/.exec(html)[1]);
    expect(Object.fromEntries(script.headers)).toMatchObject({
      'content-encoding': 'gzip',
      'cache-control': expect.stringContaining('immutable'),
    });
  }
  expect(nonces.size).toBe(2);
  const statuses = [
    '/assets/gone.js',
    '/assets/..%2f..%2fadmin-api/main.js',
    '/api/admin/other',
    '/%61pi/admin/me',
    '/v1/traces',
    '/v1/span-packs',
  ];
  expect(await Promise.all(statuses.map(async (path) => (await get(path)).status))).toEqual([
    404, 404, 401, 401, 401, 401,
  ]);
  expect((await moim.admin('GET', 'other')).status).toBe(404);
});

test('a link is spent once, expires, and is made only by the admin token itself', async () => {
  const { code } = await moim.admin('POST', 'sign-in-links');
  const answers = await Promise.all([spend(code), spend(code)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 401]);
  const { token } = answers.find(({ status }) => status === 200);
  expect(await moim.as(token)('GET', 'me')).toMatchObject({
    name: 'admin',
    administrator: true,
    member: false,
  });
  expect((await moim.as(token)('POST', 'sign-in-links')).status).toBe(409);
  expect([await moim.placesOf(token), await moim.placesOf(code)]).toEqual([[], []]);

  const [signedIn, unspent] = [
    await spend((await moim.admin('POST', 'sign-in-links')).code),
    await moim.admin('POST', 'sign-in-links'),
  ];
  expect((await moim.admin('DELETE', 'members/admin/sessions')).revoked).toBe(2);
  expect([(await moim.as(signedIn.token)('GET', 'me')).status, (await spend(unspent.code)).status]).toEqual([
    401, 401,
  ]);

  const aging = await spend((await moim.admin('POST', 'sign-in-links')).code);
  const late = await moim.admin('POST', 'sign-in-links');
  await moim.sql('update one_time_codes set expires_at = now(); update sessions set expires_at = now()');
  expect([(await spend(late.code)).status, (await moim.as(aging.token)('GET', 'me')).status]).toEqual([
    401, 401,
  ]);
});

test("a cookie counts only on the console's own requests, and holds only a session", async () => {
  const keep = (token: string) =>
    fetch(`${moim.run.adminUrl}/api/admin/me/cookie`, {
      method: 'PUT',
      headers: { authorization: `Bearer ${token}`, origin: 'https://moim.example' },
    });
  expect((await keep(moim.run.adminToken)).status).toBe(409);
  const token = await moim.member('browser');
  const [cookie, ...flags] = (await keep(token)).headers.get('set-cookie').split('; ');
  expect(flags.sort()).toEqual(['HttpOnly', 'Path=/api/admin', 'SameSite=Strict', 'Secure']);

  const own = { cookie, 'moim-console': '1' };
  const attempts = [own, { cookie }, { ...own, 'sec-fetch-site': 'same-site' }];
  expect(
    await Promise.all(attempts.map(async (headers) => (await get('/api/admin/me', headers)).status)),
  ).toEqual([200, 401, 401]);
  await fetch(`${moim.run.adminUrl}/api/admin/me/cookie`, { method: 'DELETE', headers: own });
  expect((await moim.as(token)('GET', 'me')).status).toBe(401);
});

test("a cookie is worthless to another port of the host, which gets it without the console's secret", async () => {
  const [token, secret] = [await moim.member('neighbour'), { 'moim-console': 'a secret of this origin' }];
  const kept = await fetch(`${moim.run.adminUrl}/api/admin/me/cookie`, {
    method: 'PUT',
    headers: { authorization: `Bearer ${token}`, ...secret },
  });
  const [cookie] = kept.headers.get('set-cookie').split('; ');
  const attempts = [
    { cookie, ...secret },
    { cookie, 'moim-console': '1' },
    { authorization: `Bearer ${decodeURIComponent(cookie.replace(/^\w+=/, ''))}` },
  ];
  expect(
    await Promise.all(attempts.map(async (headers) => (await get('/api/admin/me', headers)).status)),
  ).toEqual([200, 401, 401]);
});

test('an edit stays in its workflow, whatever its manifest says', async () => {
  const upload = (name: string, manifest = {}) => moim.upload(ECHO, { name, manifest });
  const { workflowId } = await moim.admin('POST', 'revisions', upload('edited', { tenant: 'far' }));
  const save = (body: object) => moim.admin('POST', 'revisions', { ...body, workflowId });
  expect(await save(upload('edited'))).toMatchObject({ workflowId, revision: 2 });
  expect((await save(upload('other'))).message).toContain('name: must stay edited');
  expect((await save(upload('edited', { tenant: 'default' }))).message).toContain('tenant: must stay far');
});

test("a chat's conversations are its member's alone, and hold any text", async () => {
  const agent = await moim.deploy(CONFIRM);
  const [mine, theirs] = [
    moim.as(await moim.member('me', { default: 'developer' })),
    moim.as(await moim.member('boss', { default: 'owner' })),
  ];
  const create = (name: string) => mine('POST', 'tenants/default/chat-apps', { name, cardId: agent.cardId });
  const [app, twin, id] = [await create('one'), await create('two'), randomUUID()];
  expect((await create('one')).status).toBe(409);
  const send = async (text: string, fields = {}) => {
    const params = { message: agent.message(text, { contextId: app.contextPrefix + id, ...fields }) };
    return (
      await mine('POST', `a2a/${agent.cardId}?A2A-Version=1.0`, {
        jsonrpc: '2.0',
        id: 1,
        method: 'SendMessage',
        params,
      })
    ).result.task.id;
  };
  const first = await send('nul \0 first');
  await send('yes', { taskId: first });
  const second = await send('again');
  await moim.admin('POST', `tasks/${second}/cancel`);

  const under = (each: { id: number }) => `tenants/default/chat-apps/${each.id}/conversations`;
  expect((await mine('GET', under(app))).conversations).toMatchObject([
    { id, opening: 'nul \0 first', taskId: second, state: 'canceled' },
  ]);
  expect((await mine('GET', `${under(app)}/${id}?before=${second}`)).taskIds).toEqual([first]);
  expect((await mine('GET', `tasks/${first}/transcript`)).turns).toMatchObject([
    {
      parts: [{ text: 'nul \0 first' }],
      status: { state: 'input-required', text: 'Sure?' },
      afterwards: null,
      artifacts: [],
    },
    { parts: [{ text: 'yes' }], status: { state: 'completed' }, artifacts: [{ name: 'response' }] },
  ]);
  expect((await mine('GET', `tasks/${second}/transcript`)).turns).toMatchObject([
    { status: { text: 'Sure?' }, afterwards: { state: 'canceled' } },
  ]);

  expect((await mine('GET', under(twin))).conversations).toEqual([]);
  expect((await theirs('GET', under(app))).conversations).toEqual([]);
  expect((await theirs('GET', `${under(app)}/${id}`)).taskIds).toEqual([]);
  expect((await theirs('GET', `tasks/${first}/transcript`)).status).toBe(404);
  const foreign = await moim.deploy(ECHO, { manifest: { tenant: 'far' } });
  expect(
    (await mine('POST', 'tenants/default/chat-apps', { name: 'three', cardId: foreign.cardId })).status,
  ).toBe(400);
});

test('a message that names its question answers no other', async () => {
  const agent = await moim.deploy(
    'def run(data):\n    return {"text": "Sure?", "a2a_status": "input-required"}\n',
  );
  const { id: taskId, status } = await agent.send('pay');
  const options = { headers: { 'moim-answers': status.message.messageId.split('-').at(-1) } };
  const first = { taskId, messageId: 'first' };
  for (const fields of [first, first])
    expect((await agent.send('yes', fields, options)).history).toHaveLength(4);
  await expect(agent.send('yes', { taskId }, options)).rejects.toThrow('That question has been answered');
  await expect(agent.send('yes', {}, options)).rejects.toThrow('message.taskId');
  await expect(agent.send('yes', { taskId }, { headers: { 'moim-answers': 'last' } })).rejects.toThrow(
    'Moim-Answers',
  );
});

test('the overview counts every message and outcome, and sees a backlog', async () => {
  const code = python`
    import asyncio

    async def run(data):
        await asyncio.sleep(0.1)
        return {"a2a_status": data["question"]}
  `;
  // Services write their counts by the workflow's name, up to two seconds late, so no other file may use this one.
  const agent = await moim.deploy(code, { name: 'overviewed' });
  const [asked] = await Promise.all(
    ['input-required', 'completed', 'completed', 'failed', 'rejected'].map((state) => agent.send(state)),
  );
  await agent.send('completed', { taskId: asked.id });
  await moim.admin('POST', `workflows/${agent.workflowId}/pause`);
  const waiting = await agent.start('completed');
  const read = (range = '1h') => moim.admin('GET', `overview?range=${range}&workflowId=${agent.workflowId}`);
  await until(async () => (await read()).total.peakBacklog > 0);
  await agent.cancel(waiting.id);

  const counts = { messages: 7, completed: 3, asked: 1, failed: 1, rejected: 1, canceled: 1 };
  await until(async () => {
    const { total } = await read();
    return Object.entries(counts).every(([name, count]) => total[name] >= count);
  });
  for (const [range, length] of Object.entries({ '1h': 60, '24h': 24, '7d': 28, '30d': 120 })) {
    const { total, steps, workflows } = await read(range);
    expect([total, ...workflows]).toMatchObject([counts, counts]);
    expect([steps.length, steps.reduce((sum, { messages }) => sum + messages, 0)]).toEqual([length, 7]);
    expect(Math.min(total.workingMs, total.p50Ms / 0.9)).toBeGreaterThanOrEqual(100);
  }
});

test('among 100,000 tasks, a page of the list reads only a few of them', async () => {
  const [busy, quiet] = [await moim.deploy(ECHO), await moim.deploy(CONFIRM)];
  const asking = await quiet.send('first of all');
  const modest = await moim.deploy(ECHO);
  await plantTasks(moim, modest, 2500);
  const long = await modest.send('a long conversation', { contextId: 'long' });
  await moim.sql(
    `update tasks set (conversation_id, context_id) = (select conversation_id, context_id from tasks where id = $1)
     where workflow_id = $2`,
    [long.id, modest.workflowId],
  );
  await plantTasks(moim, busy, 100_000);
  const database = new Database(moim.run.databaseUrl, 1, () => undefined);
  // A busy caller is told from a rare one by its first 2,000 tasks.
  const mostReadFor = (filter: object) => ('callers' in filter ? 2500 : 500);
  const list = (filter: object, agents = [busy, quiet]) =>
    database.transaction(async (transaction) => {
      const counter = sql<{ read: number }>`
        select (seq_tup_read + idx_tup_fetch)::int as read from pg_stat_xact_user_tables where relname = 'tasks'`;
      const before = (await counter.execute(transaction)).rows[0].read;
      const ids = agents.map(({ workflowId }) => workflowId);
      const conversationIds =
        'conversation' in filter
          ? await findConversationIds(
              transaction,
              await listCallers(transaction, ids),
              String(filter.conversation),
            )
          : undefined;
      const tasks = await listTasks(transaction, ids, { limit: 50, ...filter, conversationIds });
      expect([
        filter,
        (await counter.execute(transaction)).rows[0].read - before < mostReadFor(filter),
      ]).toEqual([filter, true]);
      return tasks;
    });
  try {
    const [newest] = await list({});
    const until = new Date(+newest.createdAt - 90_000_500);
    const old = await list({ until });
    expect([old.length, old[0].id.slice(-5)]).toEqual([50, (90_001).toString(16)]);
    expect(await list({ until, since: new Date(+until - 5000) })).toHaveLength(5);
    expect((await list({ before: old.at(-1).id }))[0].id.slice(-5)).toBe((90_051).toString(16));
    expect(await list({ state: 'failed' })).toHaveLength(3);
    expect(await list({ state: 'completed' })).toHaveLength(50);
    expect(await list({ state: 'working' })).toEqual([]);
    expect(await list({ callers: ['key:rare'] })).toHaveLength(3);
    expect(await list({ callers: [newest.caller] })).toHaveLength(50);
    const [{ caller, chatId }] = await list({}, [modest]);
    expect(await list({ conversation: 'long' }, [busy, modest])).toHaveLength(50);
    expect(
      await list({ conversation: chatId, until: new Date(Date.now() - 1_500_000) }, [modest]),
    ).toHaveLength(50);
    expect(await list({ conversation: chatId })).toEqual([]);
    expect(await list({ conversation: asking.contextId })).toMatchObject([{ id: asking.id }]);
    expect(await list({ caller }, [busy, modest])).toHaveLength(50);
    expect(await list({ state: 'input-required' })).toMatchObject([{ id: asking.id }]);
    expect(await list({}, [quiet])).toMatchObject([{ id: asking.id }]);
  } finally {
    await database.close();
  }
});
