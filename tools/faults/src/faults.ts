/** Everything that is done to the platform. Each resolves at the fault's end, from which recovery is timed. */
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '@moim/testing/harness';
import { Queue } from 'bullmq';
import { Redis } from 'ioredis';
import { type WorkflowName, WORKFLOWS } from './evidence';
import {
  type Injection,
  killAll,
  killOne,
  killSandbox,
  pause,
  pauseOne,
  sandboxProcesses,
  together,
} from './injections';
import { SocketProxy } from './socket-proxy';
import type { Testbed } from './testbed';
import { AIMED_FAULTS } from './aimed-faults';

const KILLABLE: WorkflowName[] = ['teller', 'teller', 'master', 'payer', 'desk'];

async function withRedis({ platform }: Testbed, work: (redis: Redis) => Promise<unknown>): Promise<void> {
  const redis = new Redis(new URL(platform.run.redisUrl).pathname, { maxRetriesPerRequest: null });
  await work(redis.on('error', () => undefined)).finally(() => redis.disconnect());
}

const endDatabaseSessions = ({ platform }: Testbed) =>
  platform.sql(`select pg_terminate_backend(pid) from pg_stat_activity
                where backend_type = 'client backend' and pid <> pg_backend_pid()`);

/** `redial` makes the platform connect anew, and so through the proxy. */
async function loseAnswersAt(path: string, redial: () => Promise<unknown>): Promise<void> {
  const proxy = new SocketProxy(path);
  await proxy.open();
  try {
    await redial();
    await until(() => proxy.connections > 0);
    await sleep(1500);
    proxy.loseAnswers();
    await sleep(500);
  } finally {
    proxy.cut();
  }
}

/** Goes on until a job has really lost its lock, and a repeated one has really been run. */
async function disturbJobs(testbed: Testbed, redis: Redis): Promise<void> {
  const queue = new Queue('announcements', { prefix: 'moim', connection: redis });
  const before = await queue.getCompletedCount();
  let locksTaken = 0;
  await until(async () => {
    for (let times = 0; times < 20; times++) {
      for (const { workflowId } of WORKFLOWS.map((name) => testbed.agent(name)))
        await queue.add('turns', { workflowId, shift: 'repeated' });
      for (const id of await redis.lrange(queue.toKey('active'), 0, -1))
        locksTaken += await redis.del(queue.toKey(`${id}:lock`));
    }
    return locksTaken >= 3 && (await queue.getCompletedCount()) > before;
  }).finally(() => queue.close());
}

const stopAndDeploy =
  (name: WorkflowName): Injection =>
  async (testbed, _random, impact) => {
    await testbed.stop(name);
    await sleep(500);
    await testbed.redeploy(name);
    impact.stopped = name;
  };

const UNAIMED_FAULTS = {
  'kill a worker': killOne('task-worker'),
  'kill both workers': killAll('task-worker'),
  'end a worker politely': killOne('task-worker', 'SIGTERM'),
  'pause a worker': pauseOne('task-worker'),
  'pause a worker past its leases': (testbed, random) =>
    pause([random.pick(testbed.platform.pids('task-worker'))], testbed.leaseMs + 2000),
  'pause each worker in turn past its leases': async ({ platform, leaseMs }) => {
    for (const pid of platform.pids('task-worker')) await pause([pid], leaseMs + 1500);
  },
  'pause both workers past their leases': (testbed) =>
    pause(testbed.platform.pids('task-worker'), testbed.leaseMs + 1000),

  'kill a gateway': killOne('gateway'),
  'kill both gateways': killAll('gateway'),
  'end a gateway politely': killOne('gateway', 'SIGTERM'),
  'pause a gateway': pauseOne('gateway'),
  'kill admin-api': killAll('admin-api'),
  'pause admin-api': pauseOne('admin-api'),

  'kill a sandbox': killSandbox(KILLABLE),
  "kill the steps' process": killSandbox(KILLABLE, 'moim_runner.steps'),
  'kill a sandbox and a worker': together(killSandbox(KILLABLE), killOne('task-worker')),
  'pause a sandbox': async (testbed, random) =>
    pause(
      await sandboxProcesses(testbed, random.pick(WORKFLOWS)),
      random.pick([500, 3000, 1.8 * testbed.leaseMs]),
    ),

  'restart PostgreSQL': killAll('postgres', 'SIGINT'),
  'crash PostgreSQL': killAll('postgres', 'SIGQUIT'),
  'crash PostgreSQL, and kill Redis and a worker': together(
    killAll('postgres', 'SIGQUIT'),
    killAll('redis'),
    killOne('task-worker'),
  ),

  'kill Redis': killAll('redis'),
  'pause Redis': pauseOne('redis'),
  'flush Redis': (testbed) =>
    withRedis(testbed, async (redis) => {
      for (let times = 0; times < 20; times++) await redis.flushall().then(() => sleep(25));
    }),
  "take the jobs' locks away, and repeat the jobs": (testbed) =>
    withRedis(testbed, (redis) => disturbJobs(testbed, redis)),

  "cut the clients' connections": async ({ transport }) => {
    for (let times = 0; times < 3; times++) await sleep(300).then(() => transport.cutConnections());
  },
  "cut Redis's connections": (testbed) =>
    withRedis(testbed, async (redis) => {
      for (const type of ['pubsub', 'normal']) await redis.call('client', 'kill', 'type', type);
    }),
  "cut PostgreSQL's connections": endDatabaseSessions,
  "lose PostgreSQL's answers, then cut": (testbed) =>
    loseAnswersAt(join(testbed.platform.runtimeDir, '.s.PGSQL.5432'), () => endDatabaseSessions(testbed)),
  "lose a sandbox's answers, then cut": async (testbed, random, impact) => {
    const socket = await testbed.servingSocketOf(random.pick(WORKFLOWS));
    await loseAnswersAt(socket, () => killOne('task-worker', 'SIGTERM')(testbed, random, impact));
  },

  redeploy: (testbed, random) => testbed.redeploy(random.pick(WORKFLOWS)),
  'kill a worker during a redeploy': async (testbed, random, impact) => {
    const killing = sleep(random.between(0, 600)).then(() => killOne('task-worker')(testbed, random, impact));
    await Promise.all([testbed.redeploy(random.pick(WORKFLOWS)), killing]);
  },
  'stop a workflow, and deploy it again': stopAndDeploy('teller'),
  'stop a durable workflow, and deploy it again': stopAndDeploy('payer'),
  'redeploy a durable workflow': (testbed) => testbed.redeploy('payer'),
} satisfies Record<string, Injection>;

export type FaultName = keyof typeof UNAIMED_FAULTS | keyof typeof AIMED_FAULTS;
export const FAULTS: Record<FaultName, Injection> = { ...UNAIMED_FAULTS, ...AIMED_FAULTS };
