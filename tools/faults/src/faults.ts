/** Everything that is done to the platform. Each resolves at the fault's end, from which recovery is timed. */
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { commandLineOf, processesMentioning, signalProcess } from '@moim/machine';
import { until } from '@moim/testing';
import { Queue } from 'bullmq';
import { Redis } from 'ioredis';
import type { Dice } from './seeded-random';
import type { Fault, WorkflowName } from './evidence';
import type { Stage } from './testbed';
import { Tap } from './socket-proxy';

type Marks = Pick<Fault, 'killed' | 'stopped'>;
type Strike = (stage: Stage, dice: Dice) => Promise<Marks | void>;

const MORTAL: WorkflowName[] = ['teller', 'teller', 'master'];
const ALL: WorkflowName[] = ['teller', 'master', 'steady'];

async function pause(pids: number[], forMs: number): Promise<void> {
  for (const pid of pids) signalProcess(pid, 'SIGSTOP');
  await sleep(forMs);
  for (const pid of pids) signalProcess(pid, 'SIGCONT');
}

const killOne =
  (name: string, signal: NodeJS.Signals = 'SIGKILL'): Strike =>
  async ({ platform }, dice) => {
    const pid = dice.pick(platform.pids(name));
    process.kill(pid, signal);
    await until(async () => !(await commandLineOf(pid)));
  };

const killAll =
  (name: string, signal: NodeJS.Signals = 'SIGKILL'): Strike =>
  async ({ platform }) =>
    platform.signal(name, signal);

const pauseOne =
  (name: string): Strike =>
  ({ platform }, dice) =>
    pause([dice.pick(platform.pids(name))], dice.between(300, 3000));

/** As `sandboxesOf` names them, but only the processes whose command line has `part`. */
async function sandboxProcesses({ platform, agents }: Stage, workflow: WorkflowName, part = 'moim_runner') {
  const names = await platform.sandboxesOf(agents[workflow]);
  const own = await Promise.all(names.map((name) => processesMentioning(`--name=${name}`)));
  const having = await processesMentioning(part);
  return own.flat().filter((pid) => having.includes(pid));
}

const killSandbox =
  (part?: string): Strike =>
  async (stage, dice) => {
    const killed = dice.pick(MORTAL);
    for (const pid of await sandboxProcesses(stage, killed, part)) signalProcess(pid, 'SIGKILL');
    return { killed };
  };

/** The first one's marks count. */
const together =
  (...strikes: Strike[]): Strike =>
  async (stage, dice) => {
    const marks = await strikes[0](stage, dice);
    for (const strike of strikes.slice(1)) await strike(stage, dice);
    return marks;
  };

async function withRedis({ platform }: Stage, work: (redis: Redis) => Promise<unknown>): Promise<void> {
  const redis = new Redis(new URL(platform.run.redisUrl).pathname, { maxRetriesPerRequest: null });
  await work(redis.on('error', () => undefined)).finally(() => redis.disconnect());
}

const endDatabaseSessions = ({ platform }: Stage) =>
  platform.sql(`select pg_terminate_backend(pid) from pg_stat_activity
                where backend_type = 'client backend' and pid <> pg_backend_pid()`);

/** `redial` makes the platform connect anew, and so through the tap. */
async function loseAnswersAt(path: string, redial: () => Promise<unknown>): Promise<void> {
  const tap = new Tap(path);
  await tap.open();
  try {
    await redial();
    await until(() => tap.connections > 0);
    await sleep(1500);
    tap.loseAnswers();
    await sleep(500);
  } finally {
    tap.cut();
  }
}

/** Goes on until a job has really lost its lock, and a repeated one has really been run. */
async function disturbJobs({ agents }: Stage, redis: Redis): Promise<void> {
  const queue = new Queue('announcements', { prefix: 'moim', connection: redis });
  const before = await queue.getCompletedCount();
  let locksTaken = 0;
  await until(async () => {
    for (let times = 0; times < 20; times++) {
      for (const { workflowId } of Object.values(agents))
        await queue.add('turns', { workflowId, shift: 'repeated' });
      for (const id of await redis.lrange(queue.toKey('active'), 0, -1))
        locksTaken += await redis.del(queue.toKey(`${id}:lock`));
    }
    return locksTaken >= 3 && (await queue.getCompletedCount()) > before;
  }).finally(() => queue.close());
}

export const FAULTS = {
  'kill a worker': killOne('task-worker'),
  'kill both workers': killAll('task-worker'),
  'end a worker politely': killOne('task-worker', 'SIGTERM'),
  'pause a worker': pauseOne('task-worker'),
  'pause a worker past its leases': (stage, dice) =>
    pause([dice.pick(stage.platform.pids('task-worker'))], stage.leaseMs + 2000),
  'pause each worker in turn past its leases': async ({ platform, leaseMs }) => {
    for (const pid of platform.pids('task-worker')) await pause([pid], leaseMs + 1500);
  },
  'pause both workers past their leases': (stage) =>
    pause(stage.platform.pids('task-worker'), stage.leaseMs + 1000),

  'kill a gateway': killOne('gateway'),
  'kill both gateways': killAll('gateway'),
  'end a gateway politely': killOne('gateway', 'SIGTERM'),
  'pause a gateway': pauseOne('gateway'),
  'kill admin-api': killAll('admin-api'),
  'pause admin-api': pauseOne('admin-api'),

  'kill a sandbox': killSandbox(),
  "kill the steps' process": killSandbox('moim_runner.steps'),
  'kill a sandbox and a worker': together(killSandbox(), killOne('task-worker')),
  'pause a sandbox': async (stage, dice) =>
    pause(await sandboxProcesses(stage, dice.pick(ALL)), dice.pick([500, 3000, 1.8 * stage.leaseMs])),

  'restart PostgreSQL': killAll('postgres', 'SIGINT'),
  'crash PostgreSQL': killAll('postgres', 'SIGQUIT'),
  'crash PostgreSQL, and kill Redis and a worker': together(
    killAll('postgres', 'SIGQUIT'),
    killAll('redis'),
    killOne('task-worker'),
  ),

  'kill Redis': killAll('redis'),
  'pause Redis': pauseOne('redis'),
  'flush Redis': (stage) =>
    withRedis(stage, async (redis) => {
      for (let times = 0; times < 20; times++) await redis.flushall().then(() => sleep(25));
    }),
  "take the jobs' locks away, and repeat the jobs": (stage) =>
    withRedis(stage, (redis) => disturbJobs(stage, redis)),

  "cut the clients' connections": async ({ board }) => {
    for (let times = 0; times < 3; times++) await sleep(300).then(() => board.cutConnections());
  },
  "cut Redis's connections": (stage) =>
    withRedis(stage, async (redis) => {
      for (const type of ['pubsub', 'normal']) await redis.call('client', 'kill', 'type', type);
    }),
  "cut PostgreSQL's connections": async (stage) => void (await endDatabaseSessions(stage)),
  "lose PostgreSQL's answers, then cut": (stage) =>
    loseAnswersAt(join(stage.platform.runtimeDir, '.s.PGSQL.5432'), () => endDatabaseSessions(stage)),
  "lose a sandbox's answers, then cut": async (stage, dice) => {
    const socket = await stage.servingSocketOf(dice.pick(ALL));
    await loseAnswersAt(socket, () => killOne('task-worker', 'SIGTERM')(stage, dice));
  },

  redeploy: (stage, dice) => stage.redeploy(dice.pick(ALL)),
  'kill a worker during a redeploy': async (stage, dice) => {
    const killing = sleep(dice.between(0, 600)).then(() => killOne('task-worker')(stage, dice));
    await Promise.all([stage.redeploy(dice.pick(ALL)), killing]);
  },
  'stop a workflow, and deploy it again': async (stage) => {
    await stage.stop('teller');
    await sleep(500);
    await stage.redeploy('teller');
    return { stopped: 'teller' };
  },
} satisfies Record<string, Strike>;

export type FaultName = keyof typeof FAULTS;
