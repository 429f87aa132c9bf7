import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { processesMentioning } from '@moim/machine';
import { type Agent, python, stateOf, textOf, until, usePlatform } from '@moim/testing';
import { request } from 'undici';
import { CONFIRM, ECHO, HELD } from '@moim/testing/steps';

const moim = usePlatform({
  env: {
    MOIM_MAX_BACKLOG: '20',
    MOIM_MAX_OPEN_CALLS: '40',
    MOIM_SUPERSEDED_TIMEOUT: '2s',
    MOIM_MAX_TASK_SIZE: '20Mi',
    MOIM_MAX_LOG_LINES: '50',
    MOIM_SLOW_READER_TIMEOUT: '3s',
    MOIM_HOUSEKEEPING_INTERVAL: '300ms',
    PLATFORM_ONLY: 'of the platform',
  },
});
const { ledger } = moim;
const MIB = 1024 * 1024;

describe('tenant code is hostile', () => {
  test("a step cannot read the platform's data, reach its database or Redis, or see another workflow's secrets", async () => {
    const neighbour = await moim.deploy(ECHO, { secrets: { THEIRS: 'their-secret-value' } });
    const [theirSandbox] = await moim.sandboxesOf(neighbour);
    const targets = {
      files: [
        join(moim.dataDir, 'keys.json'),
        join(moim.dataDir, 'postgres/PG_VERSION'),
        join(moim.runtimeDir, 'sandboxes', theirSandbox, 'box/code/main.py'),
        join(process.cwd(), 'package.json'),
      ],
      sockets: [
        join(moim.runtimeDir, '.s.PGSQL.5432'),
        join(moim.runtimeDir, 'redis.sock'),
        join(moim.runtimeDir, 'sandboxes', theirSandbox, 'box/runner.sock'),
      ],
    };
    const agent = await moim.deploy(
      python`
        import glob, json, os, socket
        def works(action):
            try:
                action()
                return True
            except OSError:
                return False
        def run(data):
            targets = json.loads(data["question"])
            return json.dumps({
                "files": [works(lambda: open(path).read()) for path in ["main.py", *targets["files"]]],
                "sockets": [works(lambda: socket.socket(socket.AF_UNIX).connect(path)) for path in ["/sandbox/runner.sock", *targets["sockets"]]],
                "writes": [works(lambda: open(folder + "/x", "w")) for folder in ["/tmp", "/", "/usr", "/opt/moim", os.path.dirname(os.__file__)]],
                "processes": [open(path + "/cmdline").read() for path in glob.glob("/proc/[0-9]*")],
                "environments": "".join(open(path + "/environ").read() for path in glob.glob("/proc/[0-9]*")),
                "capabilities": [line.split()[1] for line in open("/proc/self/status") if line.startswith("CapEff")],
            })
      `,
      { secrets: { OURS: 'our-secret-value' } },
    );
    const seen = JSON.parse(textOf(await agent.send(JSON.stringify(targets))));

    // The first of each list is the step's own, and shows that the probe can succeed.
    expect(targets.files.map((path) => readFileSync(path).length > 0)).not.toContain(false);
    expect(seen).toMatchObject({
      files: [true, false, false, false, false],
      sockets: [true, false, false, false],
      writes: [true, false, false, false, false],
      processes: [
        expect.stringContaining('moim_runner.supervisor'),
        expect.stringContaining('moim_runner.steps'),
      ],
      capabilities: ['0000000000000000'],
    });
    expect(seen.environments).toContain('our-secret-value');
    const keys: string[] = Object.values(JSON.parse(readFileSync(targets.files[0], 'utf8')));
    for (const secret of ['their-secret-value', 'of the platform', 'postgres://', ...keys])
      expect(seen.environments).not.toContain(secret);
  });

  test('the database and Redis have no network port, which a sandbox could dial', async () => {
    expect(await moim.sql('show listen_addresses')).toEqual([{ listen_addresses: '' }]);
    expect(readFileSync(join(moim.dataDir, 'logs/redis.log'), 'utf8')).toContain('port=0');
  });

  test("what a step forges on the runner's own line is checked, and touches no other workflow's turn", async () => {
    const victim = await moim.deploy(HELD);
    const waiting = await victim.start('victim');
    await ledger.reached('victim');
    const forger = await moim.deploy(python`
      import asyncio, json, sys
      async def run(data):
          task, output = json.loads(data["question"])
          key = f"{task or data['a2a']['taskId']}/1/1"
          sys.stdout._channel.send({"type": "output", "key": key}, json.dumps(output).encode())
    `);
    const result = {
      kind: 'end',
      outcome: 'result',
      state: 'completed',
      text: 'forged',
      a2a_artifacts: [],
      streamed: false,
      reply: false,
    };
    const forge = async (task, output) => textOf(await forger.send(JSON.stringify([task, output])));

    expect(await forge(null, result)).toBe('forged');
    await forge(waiting.id, result);
    expect(await forge(null, { ...result, state: 'submitted' })).toContain('not valid at state');
    expect(await forge(null, { ...result, memory: { '"a"': 'x'.repeat(2 * MIB) } })).toContain(
      'limit of 1 MiB',
    );
    ledger.release('victim');
    expect(textOf(await victim.settled(waiting.id))).toBe('finished victim');
  });
});

describe('everything is bounded', () => {
  let confirm: Agent;
  beforeAll(async () => {
    confirm = await moim.deploy(CONFIRM);
  });

  test('a request past the limit on size, depth or parts is refused, and the limit is named', async () => {
    const refusal = async (fields) => {
      const { status, error } = await confirm.rpc('SendMessage', { message: confirm.message('a', fields) });
      return [status, error.message];
    };
    expect(await refusal({ parts: [{ text: 'x'.repeat(16 * MIB) }] })).toEqual([
      413,
      expect.stringContaining('16 MiB'),
    ]);
    expect(await refusal({ parts: Array(257).fill({ text: 'x' }) })).toEqual([
      200,
      expect.stringContaining('256'),
    ]);
    expect(await refusal({ metadata: { a: JSON.parse('['.repeat(64) + ']'.repeat(64)) } })).toEqual([
      200,
      expect.stringContaining('64'),
    ]);
    expect((await confirm.post('['.repeat(MIB))).error.code).toBe(-32600);
  });

  test('a client that sends all before it reads still learns the limit', async () => {
    const code = python`
      import urllib.request, urllib.error
      try:
          urllib.request.build_opener(urllib.request.ProxyHandler({})).open("${confirm.url}", b"x" * 17 * 2**20)
      except urllib.error.HTTPError as refusal:
          print(refusal.code)
    `;
    expect((await promisify(execFile)(process.env.MOIM_PYTHON, ['-c', code])).stdout).toBe('413\n');
  });

  test('a request just within the limit runs, and a task cannot grow past its own', async () => {
    const { id } = await confirm.send('x'.repeat(15 * MIB));
    const { status, error } = await confirm.rpc('SendMessage', {
      message: confirm.message('a', { taskId: id }),
      metadata: { a: 'x'.repeat(6 * MIB) },
    });
    expect([status, error.message]).toEqual([413, expect.stringContaining('20 MiB')]);
    expect(stateOf(await confirm.send('yes', { taskId: id }))).toBe('completed');
  });

  test('a full backlog refuses new turns, but still knows a repeated message', async () => {
    const agent = await moim.deploy(HELD, { sandbox: { concurrency: 1 } });
    const first = await agent.start('backlog', { messageId: 'first' });
    await ledger.reached('backlog');
    const send = () =>
      agent.rpc('SendMessage', {
        message: agent.message('backlog'),
        configuration: { returnImmediately: true },
      });
    const refused = (await Promise.all(Array.from({ length: 30 }, send))).filter(({ error }) => error);

    expect(refused.map(({ status, headers }) => [status, headers.get('retry-after')])).toEqual(
      Array(10).fill([429, '1']),
    );
    expect(refused[0].error.message).toContain('limit of 20 waiting turns');
    expect((await agent.start('backlog', { messageId: 'first' })).id).toBe(first.id);
    ledger.release('backlog');
    await ledger.reached('backlog done', 21);
  });

  test("open calls past the limit are refused until one closes, and other agents' are not", async () => {
    const agent = await moim.deploy(CONFIRM);
    const { id } = await agent.send('pay');
    const hangUp = new AbortController();
    await Promise.all(
      Array.from({ length: 40 }, () => agent.stream('SubscribeToTask', { id }, { signal: hangUp.signal })),
    );
    expect(await agent.rpc('GetTask', { id })).toMatchObject({
      status: 429,
      error: { message: expect.stringContaining('40 open calls') },
    });
    expect(stateOf(await confirm.send('pay'))).toBe('input-required');
    hangUp.abort();
    await until(async () => (await agent.rpc('GetTask', { id })).result);
  });

  test.concurrent(
    'a superseded sandbox does not wait for ever, and a late answer goes to the current revision',
    async () => {
      const agent = await moim.deploy(CONFIRM);
      const { id } = await agent.send('pay');
      await moim.rollOut(ECHO, { name: agent.name });
      await until(async () => (await moim.sandboxesOf(agent)).length === 1);
      expect(textOf(await agent.send('late', { taskId: id }))).toBe('late');
    },
  );

  test.concurrent('a reader who takes nothing is dropped, and the task finishes without it', async () => {
    const agent = await moim.deploy('def run(data):\n    for _ in range(200):\n        yield "x" * 100_000');
    const body = JSON.stringify({ message: { parts: [{ type: 'text', text: 'a' }] } });
    const unread = await request(`${agent.url}stream`, {
      method: 'POST',
      headers: { authorization: `Bearer ${agent.token}` },
      body,
    });
    unread.body.on('error', () => undefined);
    await until(
      async () =>
        (await moim.admin('GET', `tasks?workflowId=${agent.workflowId}&state=completed`)).tasks.length,
    );
    await until(() => moim.logs.includes('a slow reader was dropped'));
    await expect(unread.body.text()).rejects.toThrow();
  });

  test('a flood of prints is thinned and trimmed, and harms no turn', async () => {
    const agent = await moim.deploy(
      'def run(data):\n    for _ in range(20_000):\n        print("x" * 10_000)\n    return "done"',
    );
    expect(textOf(await agent.send('hi'))).toBe('done');
    const lines = await until(async () => {
      const all = await moim.workflowLogs(agent);
      return all.length === 50 && all.some(({ text }) => text.startsWith('Moim dropped')) && all;
    });
    expect(Math.max(...lines.map(({ text }) => text.length))).toBe(8193);
  });

  test.concurrent('a question that nobody answers is canceled after 7 days', async () => {
    const [old, recent] = [await confirm.send('pay'), await confirm.send('pay')];
    await moim.sql(`update tasks set interrupted_at = now() - interval '6 days' where id = $1`, [recent.id]);
    await moim.sql(`update tasks set interrupted_at = now() - interval '8 days' where id = $1`, [old.id]);
    await until(async () => stateOf(await confirm.get(old.id)) === 'canceled');
    expect(stateOf(await confirm.get(recent.id))).toBe('input-required');
  });

  test.concurrent('a deleted workflow leaves no row and no sandbox, and frees its name', async () => {
    const code = 'def run(data):\n    print("a line")\n    data["memory"]["a"] = 1';
    const agent = await moim.deploy(code, { secrets: { A: 'value' } });
    const { id } = await agent.send('hi');
    await until(async () => (await moim.workflowLogs(agent)).length);
    const sandboxes = await moim.sandboxesOf(agent);
    await moim.json(['delete', agent.name]);

    await until(async () => (await agent.genosSend('hi')).status === 404);
    await until(
      async () => (await moim.sql('select from workflows where id = $1', [agent.workflowId])).length === 0,
    );
    const tables = await moim.sql(
      `select table_name from information_schema.columns where column_name = 'workflow_id'`,
    );
    expect(tables.length).toBeGreaterThan(8);
    for (const { table_name } of tables)
      expect([
        table_name,
        await moim.sql(`select from ${table_name} where workflow_id = $1`, [agent.workflowId]),
      ]).toEqual([table_name, []]);
    expect(await moim.sql('select from task_events where task_id = $1', [id])).toEqual([]);
    await until(async () => (await processesMentioning(`--name=${sandboxes[0]}`)).length === 0);
    expect((await moim.deploy(code, { name: agent.name })).cardId).not.toBe(agent.cardId);
  });
});
