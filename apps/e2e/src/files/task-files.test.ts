/** Files in tasks, as a caller and a step see them. `stores.slow.test.ts` has what depends on the store. */
import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Agent, python, stateOf, textOf, until, useSharedPlatform } from '@moim/testing';
import { download, MIRROR, sha256, upload } from '@moim/testing/files';
import { listen } from '@moim/testing/servers';
import { parse } from 'content-disposition';

const moim = useSharedPlatform('brisk');
const CONTENT = randomBytes(1_300_000);
const REVERSED = Buffer.from(CONTENT).reverse();
const filesOf = (task) => task.artifacts.find(({ name }) => name === 'files').parts;
const countBlobs = async () =>
  (await moim.sql('select from blobs where uses > 0 or kept_until > now()')).length;

let mirror: Agent;
beforeAll(async () => (mirror = await moim.deploy(MIRROR)));

test('an upload reaches the step, and what the step saves reaches the caller', async () => {
  const { status, url } = await upload(mirror, '명세서.pdf', CONTENT);
  const task = await mirror.send('', { parts: [{ url }] });
  expect([status, textOf(task)]).toEqual([201, `명세서.pdf application/pdf 1300000 ${sha256(CONTENT)}`]);
  expect(JSON.stringify(await mirror.get(task.id)).length).toBeLessThan(3000);

  const [result] = filesOf(task);
  const { headers, bytes } = await download(result.url, mirror.token);
  expect([result.filename, headers.get('content-type'), sha256(bytes)]).toEqual([
    'reversed 명세서.pdf',
    'application/pdf',
    sha256(REVERSED),
  ]);
});

test.each([0, 1, 512 * 1024, 512 * 1024 + 1])(
  'a file of %d bytes is exact, also without a length',
  async (size) => {
    const content = CONTENT.subarray(0, size);
    const { url } = await upload(mirror, 'a', new Blob([content]).stream());
    const [result] = filesOf(await mirror.send('', { parts: [{ url }] }));
    expect(sha256((await download(result.url, mirror.token)).bytes)).toBe(
      sha256(Buffer.from(content).reverse()),
    );
  },
);

test("an agent's URL ends with a slash, and a caller may add another", async () => {
  const doubled = { url: `${mirror.url}/`, token: mirror.token };
  expect((await upload(doubled, 'a', 'text')).status).toBe(201);
  expect(await upload(doubled, '', 'text')).toEqual({ status: 400, message: expect.stringMatching(/^name/) });
});

test('a download can be resumed', async () => {
  const { url } = await upload(mirror, 'a', CONTENT);
  const { status, headers, bytes } = await download(url, mirror.token, { range: 'bytes=524287-1048577' });
  expect([status, headers.get('content-range'), sha256(bytes)]).toEqual([
    206,
    'bytes 524287-1048577/1300000',
    sha256(CONTENT.subarray(524_287, 1_048_578)),
  ]);
  expect((await download(url, mirror.token, { range: 'bytes=1300000-' })).status).toBe(416);
});

test('only the caller who owns a file can fetch it or name it', async () => {
  const stranger = await moim.agent(mirror.workflowId, { caller: 'stranger' });
  const elsewhere = await moim.deploy(MIRROR);
  const { url } = await upload(mirror, 'a', CONTENT);
  const [result] = filesOf(await mirror.send('', { parts: [{ url }] }));
  for (const each of [url, result.url]) {
    const tokens = [undefined, 'wrong', stranger.token, elsewhere.token, mirror.token];
    const statuses = await Promise.all(tokens.map(async (token) => (await download(each, token)).status));
    expect(statuses).toEqual([401, 404, 404, 404, 200]);
    for (const other of [stranger, elsewhere])
      await expect(other.send('', { parts: [{ url: each }] })).rejects.toThrow(
        /parts\[0\].url: names a file that/,
      );
  }
  expect((await upload(mirror.withToken('wrong'), 'a', CONTENT)).status).toBe(401);
});

test("a key's addresses hold for downloads too", async () => {
  const near = await moim.agent(mirror.workflowId, { caller: 'branch' });
  const far = await moim.agent(mirror.workflowId, { caller: 'branch', allowedIps: ['192.0.2.1'] });
  expect((await download((await upload(near, 'a', 'text')).url, far.token)).status).toBe(403);
});

test('a name stays text in a header and in a path', async () => {
  const name = '../../"ü\r\nSet-Cookie: a=b;<b>.html';
  const agent = await moim.deploy(python`
    import moim
    def run(data):
        [file] = moim.files(data)
        return {"name": file.name, "path": str(file.path())}
  `);
  const { url } = await upload(agent, name, '<script>', { 'content-type': 'text/html' });
  const { headers } = await download(url, agent.token);
  expect(parse(headers.get('content-disposition'))).toMatchObject({
    type: 'attachment',
    parameters: { filename: name },
  });
  expect([headers.get('set-cookie'), headers.get('x-content-type-options')]).toEqual([null, 'nosniff']);

  const { data } = (await agent.send('', { parts: [{ url }] })).artifacts[0].parts[0] as any;
  expect(data).toEqual({
    name,
    path: expect.stringMatching(/\/files\/\w+\/\w+\/\w+\/_\._\.\._"ü__Set-Cookie[^/]+$/),
  });
  const [sandbox] = await moim.sandboxesOf(agent);
  const copies = join(moim.runtimeDir, 'sandboxes', sandbox, 'box', 'files');
  await until(() => readdirSync(copies, { recursive: true }).length === 1);
});

test.each([
  ['no name', '', {}, /^name: is required/],
  ['a form', 'a', { 'content-type': 'multipart/form-data; boundary=x' }, /--data-binary/],
  ['a compressed body', 'a', { 'content-encoding': 'gzip' }, /^Content-Encoding/],
])('an upload with %s is refused with the cause', async (_, name, headers, cause) => {
  expect(await upload(mirror, name, 'x', headers)).toEqual({
    status: 400,
    message: expect.stringMatching(cause),
  });
});

describe('inline bytes', () => {
  const part = { raw: CONTENT.toString('base64'), filename: 'a.bin', metadata: { page: 1 } };

  test('are stored once, leave the task small, and reach each turn as they were sent', async () => {
    const agent = await moim.deploy(python`
      import hashlib, json
      def run(data):
          a2a = data["a2a"]
          part = (a2a["history"][0] if a2a["history"] else a2a)["parts"][0]
          text = json.dumps({**part, "raw": hashlib.sha256(part["raw"].encode()).hexdigest()})
          return {"text": text, "a2a_status": "completed" if a2a["history"] else "input-required"}
    `);
    const [before, fields] = [await countBlobs(), { messageId: 'once', parts: [part] }];
    const asked = await agent.send('', fields);
    expect((await agent.send('', fields)).id).toBe(asked.id);
    await expect(
      agent.send('', { ...fields, parts: [{ ...part, raw: REVERSED.toString('base64') }] }),
    ).rejects.toThrow('with other parts');
    const done = await agent.send('go on', { taskId: asked.id });
    for (const task of [asked, done])
      expect(JSON.parse(textOf(task))).toEqual({ ...part, raw: sha256(part.raw) });

    expect([await countBlobs(), await moim.placesOf(part.raw.slice(0, 40))]).toEqual([before + 1, []]);
    expect(JSON.stringify((await agent.rpc('ListTasks', {})).result).length).toBeLessThan(5000);
    const { url } = done.history[0].parts[0] as any;
    expect(sha256((await download(url, agent.token)).bytes)).toBe(sha256(CONTENT));
  });

  test('are files to a step, whether large or small, and in the older dialects too', async () => {
    const parts = [CONTENT, Buffer.from('small')].map((content) => ({
      kind: 'file',
      file: { name: 'a.txt', bytes: content.toString('base64') },
    }));
    const message = { kind: 'message', role: 'user', messageId: randomUUID(), parts };
    const { result } = await mirror.call('message/send', { message });
    expect(result.status.message.parts[0].text).toBe(
      `a.txt text/plain 1300000 ${sha256(CONTENT)}; a.txt text/plain 5 ${sha256('small')}`,
    );
    const { uri } = filesOf(result)[1].file;
    expect(String((await download(uri, mirror.token)).bytes)).toBe('llams');
  });
});

test('a message that names an upload can be sent again', async () => {
  const fields = { messageId: randomUUID(), parts: [{ url: (await upload(mirror, 'a', 'text')).url }] };
  expect((await mirror.send('', fields)).id).toBe((await mirror.send('', fields)).id);
});

describe("a caller's own URL", () => {
  test('is fetched once, when a step reads it', async () => {
    let fetches = 0;
    const server = await listen((_, response) => void response.end(CONTENT, () => fetches++));
    const task = await mirror.send('', { parts: [{ url: `${server}/files/${randomUUID()}/a%20b.csv` }] });
    expect([textOf(task), fetches]).toEqual([`a b.csv text/csv 1300000 ${sha256(CONTENT)}`, 1]);
  });

  test('is not fetched from an address that the outbound guard forbids', async () => {
    let fetches = 0;
    const forbidden = await listen((_, response) => void response.end(String(++fetches)), '127.0.0.2');
    const redirect = await listen(
      (_, response) => void response.writeHead(302, { location: forbidden }).end(),
    );
    for (const url of [forbidden, redirect])
      expect(textOf(await mirror.send('', { parts: [{ url }] }))).toContain(
        'MOIM_OUTBOUND_ALLOW does not list it',
      );
    expect(fetches).toBe(0);
    expect(textOf(await mirror.send('', { parts: [{ url: 'file:///nowhere' }] }))).toContain(
      'not an http or https',
    );
  });

  test('is the only kind that a step can have fetched', async () => {
    const agent = await moim.deploy(
      'import moim\ndef run(data):\n    moim.files([{"url": data["question"]}])[0].read()',
    );
    const url = await listen((_, response) => void response.end('reached'));
    expect(textOf(await agent.send(url))).toContain("only a URL that the task's caller has sent");
  });
});

test("a sub-agent reads a master's file for that task only, and its result passes up to the master's caller", async () => {
  const sub = await moim.deploy(python`
    import asyncio, moim
    kept = []
    async def run(data):
        kept.extend(file.part for file in moim.files(data))
        content = await asyncio.to_thread(moim.files(kept)[0].read)
        return {"a2a_artifacts": [{"name": "files", "parts": [await moim.save_file("out", content[::-1])]}]}
  `);
  const secrets = { [`A2A_AUTH_KEY_${sub.cardId}`]: sub.token };
  const master = await moim.deploy(
    python`
      import asyncio, moim
      async def run(data):
          result = await moim.call(${sub.cardId}, parts=data["a2a"]["parts"])
          sizes = [len(await asyncio.to_thread(file.read)) for file in moim.files(result)]
          return {"text": f"{sizes} {result.text}", "a2a_artifacts": result.artifacts}
    `,
    { secrets },
  );
  const { url } = await upload(master, 'a', CONTENT);
  await expect(sub.send('', { parts: [{ url }] })).rejects.toThrow('names a file that is not yours');
  const task = await master.send('', { contextId: 'one', parts: [{ url }] });
  expect([textOf(task), sha256((await download(filesOf(task)[0].url, master.token)).bytes)]).toEqual([
    '[1300000] ',
    sha256(REVERSED),
  ]);
  expect(textOf(await master.send('again', { contextId: 'one' }))).toBe(
    '[] There is no file of yours with that id.',
  );
});

test("a master's caller does not get another's file by naming it to their common sub-agent", async () => {
  const master = await moim.deploy(
    python`
      import os, httpx, moim
      async def run(data):
          key = {"Authorization": "Bearer " + os.environ["A2A_AUTH_KEY_${mirror.cardId}"]}
          async with httpx.AsyncClient(base_url=os.environ["MOIM_GATEWAY_URL"], headers=key) as gateway:
              status = (await gateway.get("/files/" + data["a2a"]["parts"][0]["url"][-36:])).status_code
          return f"{status} {(await moim.call(${mirror.cardId}, parts=data['a2a']['parts'])).state}"
    `,
    { secrets: { [`A2A_AUTH_KEY_${mirror.cardId}`]: mirror.token } },
  );
  const { url } = await upload(master, 'a', 'private');
  expect(textOf(await master.send('', { parts: [{ url }] }))).toBe('200 completed');
  const elsewhere = await listen((_, response) => void response.writeHead(404).end());
  const stranger = await moim.agent(master.workflowId, { caller: 'stranger' });
  expect(textOf(await stranger.send('', { parts: [{ url: elsewhere + new URL(url).pathname }] }))).toBe(
    '404 failed',
  );
});

test('a media type that no header could hold is not sent as one', async () => {
  const part = { raw: CONTENT.toString('base64'), filename: 'a.csv', mediaType: 'text/plain\n;x' };
  const { url } = (await mirror.send('', { parts: [part] })).history[0].parts[0] as any;
  expect((await download(url, mirror.token)).headers.get('content-type')).toBe('text/csv');
});

test('a later task of the conversation can read a file that memory has kept, and no other can', async () => {
  const agent = await moim.deploy(python`
    import moim
    kept = []
    def run(data):
        kept.extend(data["a2a"]["parts"])
        return moim.files(kept)[0].read().decode()
  `);
  await agent.send('', { contextId: 'mine', parts: [{ url: (await upload(agent, 'a', 'private')).url }] });
  expect(textOf(await agent.send('again', { contextId: 'mine' }))).toBe('private');
  expect(stateOf(await agent.send('again', { contextId: 'theirs' }))).toBe('failed');
});

test('a durable run saves a file once, however often it is replayed', async () => {
  const agent = await moim.deploy(
    python`
      import os, moim
      async def run(data):
          part = await moim.save_file("draft.txt", os.urandom(8).hex())
          answer = await moim.ask("Sign it?", parts=[part])
          sizes = [file.size for file in [*moim.files(data), *moim.files(answer)]]
          return {"text": str(sizes), "a2a_artifacts": [{"name": "files", "parts": [part]}]}
    `,
    { manifest: { durable: true } },
  );
  const before = await countBlobs();
  const asked = await agent.send('', { parts: [{ raw: CONTENT.toString('base64') }] });
  const done = await agent.send('', {
    taskId: asked.id,
    parts: [{ url: (await upload(agent, 'a', 'signed')).url }],
  });
  expect([textOf(done), filesOf(done), await countBlobs()]).toEqual([
    '[1300000, 6]',
    [asked.status.message.parts[1]],
    before + 3,
  ]);
});

test('the CLI sends files and saves results, and overwrites nothing', async () => {
  writeFileSync(join(moim.folder, '보고서.bin'), CONTENT);
  const send = (command: string) => moim.cli([command, mirror.name, '--file', '보고서.bin', '--save', 'out']);
  const { stdout, stderr } = await send('send');
  expect([stdout, stderr]).toEqual([
    expect.stringMatching(/\[files\] reversed 보고서.bin \(1.24 MiB\) http/),
    expect.stringContaining('Uploading 보고서.bin (1.24 MiB)'),
  ]);
  await send('test');
  const task = await mirror.send('', { parts: [{ raw: 'YWI=', filename: '/../../up' }] });
  await moim.json(['tasks', 'get', task.id, '--save', 'out']);
  const saved = (name: string) => sha256(readFileSync(join(moim.folder, 'out', name)));
  expect(['reversed 보고서.bin', 'reversed 보고서-2.bin', 'reversed _.._.._up'].map(saved)).toEqual(
    [REVERSED, REVERSED, 'ba'].map(sha256),
  );
  expect((await moim.cli(['send', mirror.name, '--file', 'none'])).stderr).toBe(
    'moim: none is not a file.\n',
  );
  expect(existsSync(join(moim.folder, 'up'))).toBe(false);
});

test("a member needs conversation:read for another caller's file, and that read is audited", async () => {
  const { url } = await upload(mirror, 'a', 'text');
  const read = async (token: string) =>
    (await download(`${moim.run.adminUrl}/api/admin/files/${url.slice(-36)}`, token)).status;
  const [owner, developer] = [
    await moim.member('owner', { default: 'owner' }),
    await moim.member('dev', { default: 'developer' }),
  ];
  expect(await read(owner)).toBe(404);
  const { id } = await mirror.send('', { parts: [{ url }] });
  expect([await read(developer), await read(owner)]).toEqual([404, 200]);
  expect((await moim.admin('GET', 'audit?actor=owner&action=conversation.read')).entries).toMatchObject([
    { details: { task: id, file: url.slice(-36) } },
  ]);
});

test('files count towards the storage quota', async () => {
  await moim.json(['tenants', 'create', 'small']);
  await moim.admin('PUT', 'tenants/small/quotas', {
    quotas: { storage: 2_000_000 },
    version: (await moim.admin('GET', 'tenants/small/quotas')).version,
  });
  const agent = await moim.deploy(MIRROR, { manifest: { tenant: 'small' } });
  const { url } = await upload(agent, 'a', CONTENT);
  const refusal = { status: 403, message: expect.stringContaining('does not fit into the quota') };
  expect(await upload(agent, 'b', new Blob([CONTENT]).stream())).toEqual(refusal);
  expect(textOf(await agent.send('', { parts: [{ url }] }))).toEqual(refusal.message);
});
