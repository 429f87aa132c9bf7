/** Everything that is done to the platform. */
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '@moim/testing/harness';
import { Queue } from 'bullmq';
import { Redis } from 'ioredis';
import { AIMED_FAULTS } from './aimed-faults';
import { DATABASE_FAULTS, HANGS } from './database-faults';
import { endAdminApiPolitely } from './drain-fault';
import { type WorkflowName, WORKFLOWS } from './evidence';
import {
  type FaultKind,
  faultsOf,
  type Injection,
  killAll,
  killOne,
  killSandbox,
  pause,
  pauseOne,
  sandboxProcesses,
  together,
} from './injections';
import { KILLED_WORKER } from './rules';
import { loseAnswers, throughProxy } from './socket-proxy';
import type { Testbed } from './testbed';

const KILLABLE: WorkflowName[] = ['teller', 'teller', 'master', 'payer', 'desk'];
const DRAIN = 'end admin-api politely';

async function withRedis({ platform }: Testbed, work: (redis: Redis) => Promise<unknown>): Promise<void> {
  const redis = new Redis(new URL(platform.run.redisUrl).pathname, { maxRetriesPerRequest: null });
  await redis.on('error', () => undefined).ping();
  await work(redis).finally(() => redis.disconnect());
}

/** Goes on until a job has really lost its lock, and a repeated one has really been run. */
async function disturbJobs(testbed: Testbed, redis: Redis): Promise<void> {
  const queue = new Queue('announcements', { prefix: 'moim', connection: redis });
  const before = await queue.getCompletedCount();
  let locksTaken = 0;
  await until(async () => {
    for (let times = 0; times < 20; times++) {
      for (const { workflowId } of WORKFLOWS.map((name) => testbed.workflows.agent(name)))
        await queue.add('turns', { workflowId, shift: 'repeated' });
      for (const id of await redis.lrange(queue.toKey('active'), 0, -1))
        locksTaken += await redis.del(queue.toKey(`${id}:lock`));
    }
    return locksTaken >= 3 && (await queue.getCompletedCount()) > before;
  }).finally(() => queue.close());
}

const stopAndDeploy =
  (name: WorkflowName): Injection =>
  async ({ workflows }, _random, impact) => {
    impact.stopped = name;
    await workflows.stop(name);
    await sleep(500);
    await workflows.redeploy(name);
  };

export const FAULTS: Record<string, FaultKind> = {
  ...faultsOf(['workers'], {
    [KILLED_WORKER]: killOne('task-worker'),
    'kill both workers': killAll('task-worker'),
    'end a worker politely': killOne('task-worker', 'SIGTERM'),
    'pause a worker': pauseOne('task-worker'),
    'pause a worker past its leases': async (testbed, random) =>
      pause([random.pick(await testbed.livePids('task-worker'))], testbed.leaseMs + 2000),
    'pause each worker in turn past its leases': async (testbed) => {
      for (const pid of await testbed.livePids('task-worker')) await pause([pid], testbed.leaseMs + 1500);
    },
    'pause both workers past their leases': async (testbed) =>
      pause(await testbed.livePids('task-worker'), testbed.leaseMs + 1000),
  }),

  ...faultsOf(['gateways'], {
    'kill a gateway': killOne('gateway'),
    'kill both gateways': killAll('gateway'),
    'end a gateway politely': killOne('gateway', 'SIGTERM'),
    'pause a gateway': pauseOne('gateway'),
  }),

  ...faultsOf(['admin-api'], {
    'kill admin-api': killAll('admin-api'),
    'pause admin-api': pauseOne('admin-api'),
    [DRAIN]: endAdminApiPolitely,
  }),

  ...faultsOf(['sandboxes'], {
    'kill a sandbox': killSandbox(KILLABLE),
    "kill the steps' process": killSandbox(KILLABLE, 'moim_runner.steps'),
    'pause a sandbox': async (testbed, random) =>
      pause(
        await sandboxProcesses(testbed, random.pick(WORKFLOWS)),
        random.pick([500, 3000, 1.8 * testbed.leaseMs]),
      ),
    redeploy: ({ workflows }, random) => workflows.redeploy(random.pick(WORKFLOWS)),
    'stop a workflow, and deploy it again': stopAndDeploy('teller'),
    'stop a durable workflow, and deploy it again': stopAndDeploy('payer'),
    'redeploy a durable workflow': ({ workflows }) => workflows.redeploy('payer'),
  }),

  ...faultsOf(['sandboxes', 'workers'], {
    'kill a sandbox and a worker': together(killSandbox(KILLABLE), killOne('task-worker')),
    "lose a sandbox's answers, then cut": async (testbed, random, impact) =>
      throughProxy(
        await testbed.workflows.servingSocketOf(random.pick(WORKFLOWS)),
        () => killOne('task-worker', 'SIGTERM')(testbed, random, impact),
        loseAnswers,
      ),
    'kill a worker during a redeploy': async (testbed, random, impact) => {
      const killing = sleep(random.between(0, 600)).then(() =>
        killOne('task-worker')(testbed, random, impact),
      );
      await Promise.all([testbed.workflows.redeploy(random.pick(WORKFLOWS)), killing]);
    },
  }),

  ...faultsOf(['redis'], {
    'kill Redis': killAll('redis'),
    'pause Redis': pauseOne('redis'),
    'flush Redis': (testbed) =>
      withRedis(testbed, async (redis) => {
        for (let times = 0; times < 20; times++) await redis.flushall().then(() => sleep(25));
      }),
    "take the jobs' locks away, and repeat the jobs": (testbed) =>
      withRedis(testbed, (redis) => disturbJobs(testbed, redis)),
    "cut Redis's connections": (testbed) =>
      withRedis(testbed, async (redis) => {
        for (const type of ['pubsub', 'normal']) await redis.call('client', 'kill', 'type', type);
      }),
  }),

  ...faultsOf(['blobs'], {
    'kill the blob store': async ({ blobStore }) => {
      await blobStore.stop();
      await blobStore.start();
    },
    'pause the blob store': ({ blobStore }, random) => pause([blobStore.pid], random.between(1000, 6000)),
  }),

  ...faultsOf(['clients'], {
    "cut the clients' connections": async ({ transport }) => {
      for (let times = 0; times < 3; times++) await sleep(300).then(() => transport.cutConnections());
    },
  }),

  ...DATABASE_FAULTS,
  ...AIMED_FAULTS,
};

/** Each of these has a promise of its own, which is judged when no other fault strikes with it. */
export const JUDGED_ALONE = [KILLED_WORKER, DRAIN, ...Object.keys(HANGS)];
