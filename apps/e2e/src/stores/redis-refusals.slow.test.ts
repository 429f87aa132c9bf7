/** A Redis that is late, refuses commands, or is a proxy in front of shards. */
import { Jobs, log, logRedisFailure, PubSub, RedisConnections, sharedLimiter } from '@moim/service';
import { freePort, until } from '@moim/testing';
import { certify } from './certificates';
import { type Certificates, filesOf, REDIS_PASSWORD, startValkey, type Valkey } from './valkey';

let certificates: Certificates;
const undo: (() => unknown)[] = [];
const reasons: string[] = [];

beforeAll(async () => {
  const authority = await certify('authority');
  certificates = { authority, own: await certify('localhost', authority) };
  log.warn = (line: any) => void reasons.push(line.reason);
});
afterEach(() => undo.splice(0).forEach((step) => step()));

function connect({ port }: Valkey) {
  const login = `:${encodeURIComponent(REDIS_PASSWORD)}`;
  const redis = new RedisConnections(`rediss://${login}@localhost:${port}?${filesOf(certificates)}`);
  const jobs = new Jobs(redis, new PubSub(redis));
  const taken: number[] = [];
  const take = (workflowId: number) => void taken.push(workflowId);
  jobs.consume({ turns: take, stopping: take, runs: take, pushes: take, rollout: take });
  undo.push(
    () => jobs.stopConsuming(),
    () => redis.close(),
  );
  const untilAJobIsTaken = () => until(() => (jobs.announce('turns', 7), taken.includes(7)));
  return { redis, untilAJobIsTaken };
}

const startLoneNode = async (lines: string[] = []) =>
  startValkey(certificates, [
    'cluster-enabled yes',
    'cluster-announce-ip 127.0.0.1',
    `cluster-port ${await freePort()}`,
    ...lines,
  ]);

test('a cluster that first answers after the service has started is used as a cluster', async () => {
  const node = await startLoneNode();
  await node.client.config('SET', 'requirepass', 'another');
  const { redis, untilAJobIsTaken } = connect(node);
  const limiter = sharedLimiter(redis, 'moim:rate', 1, 60);
  await until(() => reasons.some((reason) => reason?.startsWith('WRONGPASS')));
  await limiter.consume('early');
  await expect(limiter.consume('early')).rejects.toMatchObject({ remainingPoints: 0 });

  await node.client.config('SET', 'requirepass', REDIS_PASSWORD);
  await until(() => reasons.some((reason) => reason?.startsWith('The cluster is down')));
  await node.client.call('cluster', 'addslotsrange', 0, 16_383);
  await untilAJobIsTaken();
  await until(() => redis.shared.status === 'ready');
  await limiter.consume('late');
  expect(await node.client.exists('moim:rate:late')).toBe(1);
});

test('a server that keeps keys in slots, and hides that it is a cluster, gets the jobs in one slot', async () => {
  const node = await startLoneNode(['rename-command cluster hidden']);
  await node.client.call('hidden', 'addslotsrange', 0, 16_383);
  const { redis, untilAJobIsTaken } = connect(node);
  await untilAJobIsTaken();
  expect(redis.shared.isCluster).toBe(false);
  expect(await node.client.exists('{moim}:announcements:id')).toBe(1);
  // This refusal repeats the arguments.
  await redis.shared.call('nonsense', 'a secret').catch(logRedisFailure('a test'));
  expect(reasons.at(-1)).toBe('ERR unknown command … (nonsense)');
});

test('a worker that Redis refuses logs why, and does not ask again at once', async () => {
  const server = await startValkey(certificates);
  await server.client.set('moim:announcements:wait', 'not a list');
  const { untilAJobIsTaken } = connect(server);
  await until(() => reasons.some((reason) => reason?.startsWith('WRONGTYPE')));
  const count = async () => Number(/WRONGTYPE:count=(\d+)/.exec(await server.client.info('errorstats'))[1]);
  // A worker that did not wait would ask about once in each of these round trips, and not once in hundreds.
  const before = await count();
  let roundTrips = 0;
  while ((await count()) < before + 4) roundTrips++;
  expect(roundTrips).toBeGreaterThan(40);
  await server.client.del('moim:announcements:wait');
  await untilAJobIsTaken();
});
