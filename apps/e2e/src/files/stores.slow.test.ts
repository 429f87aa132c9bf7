/** Both blob stores, on what must never stay behind in them. */
import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { Agent as Connections, request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Agent, Platform, python, textOf, until, writeFolder } from '@moim/testing';
import { download, MIRROR, sha256, upload } from '@moim/testing/files';
import { SeaweedS3 } from '@moim/testing/s3';
import { ECHO } from '@moim/testing/steps';
import { expectSum } from '../telemetry/backend';

const MiB = 2 ** 20;
const CONTENT = randomBytes(7 * MiB);
const SETTINGS = {
  MOIM_HOUSEKEEPING_INTERVAL: '300ms',
  MOIM_MAX_FILE_SIZE: '12Mi',
  MOIM_MAX_TRANSFERS: '8',
  MOIM_SLOW_SENDER_TIMEOUT: '3s',
};

describe.each(['postgresql', 's3'])('in %s', (store) => {
  const s3 = store === 's3' ? new SeaweedS3() : undefined;
  const env: Record<string, string> = { ...SETTINGS };
  const moim = new Platform({ env });
  let agent: Agent;

  const inPostgres = async () =>
    (await moim.sql('select distinct blob_id from blob_chunks')).map((row) => row.blob_id);
  const stored = async () => [...(await inPostgres()), ...((await s3?.list()) ?? [])];
  const untilEmpty = () =>
    until(
      async () => (await moim.sql('select from blobs union all select from loose_blobs')).length === 0,
    ).then(async () => expect(await stored()).toEqual([]));

  /** An upload whose body the test writes. */
  function begin(length?: number) {
    const headers = { authorization: `Bearer ${agent.token}`, ...(length && { 'content-length': length }) };
    const outgoing = request(`${agent.url}files?name=a`, { method: 'POST', headers, agent: false });
    outgoing.on('error', () => undefined).flushHeaders();
    const answer = async () => {
      const [response] = await once(outgoing, 'response');
      return { status: response.statusCode, ...((await json(response)) as any) };
    };
    return { outgoing, answer };
  }

  async function sendFile() {
    return agent.send('', { parts: [{ url: (await upload(agent, 'a', CONTENT)).url }] });
  }

  beforeAll(async () => {
    await s3?.start();
    Object.assign(env, s3?.env);
    await Promise.all([moim.start(), moim.ledger.start()]);
  });
  afterAll(async () => {
    await moim.dispose();
    await s3?.dispose();
  });
  beforeEach(async () => (agent = await moim.deploy(MIRROR)));
  afterEach(async () => {
    for (const { id } of (await moim.admin('GET', 'workflows')).workflows)
      await moim.admin('DELETE', `workflows/${id}`);
    await untilEmpty();
  });

  test('files are exact, with and without a length, and are in this store alone', async () => {
    for (const body of [CONTENT, new Blob([CONTENT]).stream()]) {
      const { url } = await upload(agent, 'a', body);
      expect(sha256((await download(url, agent.token)).bytes)).toBe(sha256(CONTENT));
      expect(sha256((await download(url, agent.token, { range: 'bytes=-5' })).bytes)).toBe(
        sha256(CONTENT.subarray(-5)),
      );
    }
    for (const body of ['', new Blob([]).stream()])
      expect((await download((await upload(agent, 'empty', body)).url, agent.token)).status).toBe(200);
    expect([(await stored()).length, (await inPostgres()).length]).toEqual([4, s3 ? 0 : 4]);
  });

  test('an upload past the limit is refused before it is read, or without a length as it passes', async () => {
    const refusal = { status: 413, message: 'The file is larger than the limit of 12 MiB.' };
    expect(await begin(12 * MiB + 1).answer()).toEqual(refusal);
    const { outgoing, answer } = begin();
    outgoing.write(Buffer.concat([CONTENT, CONTENT]));
    expect(await answer()).toEqual(refusal);
    await untilEmpty();
  });

  test.each([12 * MiB, undefined])(
    'an upload of length %s that breaks off leaves nothing',
    async (length) => {
      const { outgoing } = begin(length);
      await new Promise((written) => outgoing.write(CONTENT, written));
      await until(async () => (await moim.sql('select from loose_blobs')).length);
      outgoing.destroy();
      await untilEmpty();
    },
  );

  test('nor does one whose gateway is killed', async () => {
    begin().outgoing.write(Buffer.concat([CONTENT, CONTENT.subarray(0, 4 * MiB)]));
    await until(async () => (await stored()).length);
    await moim.restart('gateway');
    await moim.sql('update loose_blobs set due_at = now()');
    await untilEmpty();
  });

  test('a slow upload may outlast the time of a request, and a stalled one is dropped', async () => {
    const [slow, stalled] = [begin(5 * MiB), begin(MiB)];
    const dropped = new Promise((resolve) => stalled.outgoing.on('close', resolve).write('x'));
    for (let count = 0; count < 5; count++) await sleep(1000, slow.outgoing.write(CONTENT.subarray(0, MiB)));
    await dropped;
    await until(async () => (await moim.sql('select from blobs where size = $1', [5 * MiB])).length);
  });

  test('a tenant gets half of the transfers, and its sandboxes start all the same', async () => {
    const open = [1, 2, 3, 4].map(() => begin(12 * MiB));
    await until(async () => (await moim.sql('select from loose_blobs')).length === 4);
    expect((await upload(agent, 'a', 'x')).status).toBe(429);
    const trickling = setInterval(
      () => open.forEach(({ outgoing }) => outgoing.write(Buffer.alloc(2 ** 16))),
      1000,
    );
    await moim
      .deploy(ECHO, { files: { 'requirements.txt': '# none' } })
      .finally(() => clearInterval(trickling));
    expect((await upload(agent, 'a', 'x')).status).toBe(429);
    for (const { outgoing } of open) outgoing.destroy();
    await until(async () => (await upload(agent, 'a', 'x')).status === 201);
  });

  test('an erasure that says it has finished has emptied the store', async () => {
    const { id } = await sendFile();
    expect((await stored()).length).toBe(2);
    const erased = await moim.whilePaused('task-worker', () => moim.admin('POST', 'erasures', { task: id }));
    expect([erased.finished, erased.total.files, await stored()]).toEqual([true, 2, []]);
  });

  test("erasing a caller takes the uploads that no task has, and no other caller's", async () => {
    const leaving = await moim.agent(agent.workflowId, { caller: 'leaving' });
    const [, { url }] = [await upload(leaving, 'a', CONTENT), await upload(agent, 'a', CONTENT)];
    expect((await moim.json(['erase', '--caller', 'leaving', '--yes'])).total.files).toBe(1);
    expect(await stored()).toEqual([url.slice(-36)]);
  });

  test('files expire with their task, and an unused upload by itself', async () => {
    const [{ id }, { url }] = [await sendFile(), await upload(agent, 'unused', CONTENT)];
    await moim.sql('update blobs set kept_until = now()');
    await until(async () => (await stored()).length === 2);
    expect((await download(url, agent.token)).status).toBe(404);

    await moim.stop();
    env.MOIM_TASK_RETENTION = '1ms';
    await moim.start();
    await untilEmpty();
    expect((await moim.admin('GET', `tasks/${id}`)).status).toBe(404);
    await moim.stop();
    delete env.MOIM_TASK_RETENTION;
    await moim.start();
  });

  test('a deletion that a crash has cut off is finished', async () => {
    const { id } = await sendFile();
    // This stops the deleter between the bytes and the last row.
    await moim.sql(`
      create function refuse() returns trigger language plpgsql as $$ begin raise 'held'; end $$;
      create trigger held before delete on loose_blobs for each row execute function refuse()`);
    await moim.sql('delete from tasks where id = $1', [id]);
    await until(async () => (await moim.sql('select from loose_blobs where due_at > now()')).length);
    await moim.restart('task-worker');
    await moim.sql('drop function refuse cascade; update loose_blobs set due_at = now()');
    await untilEmpty();
  });

  test("a deleted workflow's files, environment and uploads go, and a sandbox has no credential of the store", async () => {
    const step = python`
      import glob
      def run(data):
          return "".join(open(path).read() for path in glob.glob("/proc/[0-9]*/environ")) + str(len(open("model", "rb").read()))
    `;
    const folder = join(moim.folder, 'heavy');
    await writeFolder(folder, {
      'moim.yaml': 'name: heavy\na2a:',
      'main.py': step,
      'requirements.txt': '# none',
    });
    writeFileSync(join(folder, 'model'), CONTENT);
    const heavy = await moim.agent((await moim.json(['deploy', folder])).workflowId);
    const seen = textOf(await heavy.send('', { parts: [{ raw: CONTENT.toString('base64') }] }));
    expect([seen.endsWith(String(7 * MiB)), /AWS_|S3_|DATABASE|secret-of/.test(seen)]).toEqual([true, false]);
    await upload(heavy, 'unused', CONTENT);
    await moim.json(['test', 'heavy', 'hello']);
    expect((await stored()).length).toBe(4);
    await moim.admin('DELETE', `workflows/${heavy.workflowId}`);
    await untilEmpty();
  });

  test('the check finds what is missing and what is stray, and deletes strays only when it is asked to', async () => {
    const [{ url }, stray] = [await upload(agent, 'a', CONTENT), randomUUID()];
    expect(await moim.json(['store', 'check'])).toEqual({
      stores: [{ store, blobs: 1, bytes: 7 * MiB, missing: 0, missingIds: [], strays: 0 }],
    });
    const id = url.slice(-36);
    if (s3) await Promise.all([s3.put(stray), s3.delete(id)]);
    else await moim.sql('update blob_chunks set blob_id = $1', [stray]);
    const { status, stdout } = await moim.cli(['store', 'check', '--json']);
    expect([status, JSON.parse(stdout).stores, await stored()]).toMatchObject([
      1,
      [{ missingIds: [id], strays: 1 }],
      [stray],
    ]);
    expect(JSON.parse(String((await download(url, agent.token)).bytes)).message).toMatch(/^The blob store/);
    await moim.cli(['store', 'check', '--delete-strays']);
    expect(await stored()).toEqual([]);
  });

  if (!s3) return;

  /** The statuses of two uploads in a row, and on how many connections they went. */
  async function uploadTwice() {
    const connections = new Connections({ keepAlive: true, maxSockets: 1 });
    const ports = new Set();
    async function post() {
      const headers = { authorization: `Bearer ${agent.token}` };
      const outgoing = request(`${agent.url}files?name=a`, { method: 'POST', headers, agent: connections });
      const [response] = await once(outgoing.end(CONTENT.subarray(0, MiB)), 'response');
      ports.add(response.socket.localPort);
      await json(response);
      return response.statusCode;
    }
    const statuses = await Promise.all([post(), post()]).finally(() => connections.destroy());
    return { statuses, connections: ports.size };
  }

  test('while the store is away, agents go on, errors name it, and an erasure is finished later', async () => {
    const [echo, task] = [await moim.deploy(ECHO), await sendFile()];
    const { url } = task.history[0].parts[0] as any;
    await s3.stop();
    try {
      const named = expect.stringContaining('The blob store (S3) has failed with ECONNREFUSED');
      expect(await upload(agent, 'a', CONTENT)).toEqual({ status: 503, message: named });
      expect(await uploadTwice()).toEqual({ statuses: [503, 503], connections: 1 });
      expect(String((await download(url, agent.token)).bytes)).toEqual(named);
      await expect(agent.send('', { parts: [{ raw: CONTENT.toString('base64') }] })).rejects.toThrow(
        'blob store (S3)',
      );
      await moim.killSandboxes(echo);
      await until(async () => textOf(await echo.send('still here')) === 'still here');
      await expectSum(moim, 0, 'moim_store_reachable', 's3');

      const [erased, { problem }] = await Promise.all([
        moim.admin('POST', 'erasures', { task: task.id }),
        moim.rollOut(ECHO, { files: { 'requirements.txt': '# none' } }),
      ]);
      expect([erased.finished, problem.message, (await download(url, agent.token)).status]).toEqual([
        false,
        named,
        404,
      ]);
    } finally {
      await s3.start();
    }
    await untilEmpty();
  });
});
