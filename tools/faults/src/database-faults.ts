import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { adminApi } from '@moim/testing/harness';
import type { Refusal } from './evidence';
import {
  crashPostgres,
  faultsOf,
  type Injection,
  killAll,
  killOne,
  together,
  whilePaused,
} from './injections';
import { MOST_REFUSAL_MS } from './rules';
import { loseAnswers, throughProxy } from './socket-proxy';
import type { Testbed } from './testbed';

const endSessions = ({ database }: Testbed) =>
  database.primary.sql(`select pg_terminate_backend(pid) from pg_stat_activity
                        where backend_type = 'client backend' and pid <> pg_backend_pid()`);

/** Makes a call that needs PostgreSQL at each gateway and at admin-api. None of them could store anything. */
function timeRefusals({ platform, workflows }: Testbed): Promise<Refusal[]> {
  const [agent, startedAt] = [workflows.agent('steady'), performance.now()];
  const signal = AbortSignal.timeout(MOST_REFUSAL_MS + 1000);
  const time = async (service: string, call: Promise<Response>) => {
    const status = (await call.catch(() => undefined))?.status;
    return { service, status, afterMs: performance.now() - startedAt };
  };
  const params = { message: agent.message('', { taskId: randomUUID() }) };
  const send = (gateway: number) =>
    agent.fetch(
      { jsonrpc: '2.0', id: 1, method: 'SendMessage', params },
      { gateway, signal, headers: { 'a2a-version': '1.0' } },
    );
  const listing = adminApi(platform).GET('/api/admin/workflows', { signal });
  return Promise.all([
    ...platform.run.gatewayUrls.map((_, gateway) => time(`gateway ${gateway + 1}`, send(gateway))),
    time(
      'admin-api',
      listing.then(({ response }) => response),
    ),
  ]);
}

const stopProcesses: Injection = async (testbed, _random, impact) => {
  const { primary } = testbed.database;
  await primary.sql('select');
  // The second look finds those that were forked during the first.
  await whilePaused(await primary.processes(), async () =>
    whilePaused(await primary.processes(), async () => (impact.refusals = await timeRefusals(testbed))),
  );
};

const swallowTraffic: Injection = (testbed, random, impact) =>
  throughProxy(
    testbed.database.address,
    () => endSessions(testbed),
    async (proxy) => {
      proxy.hold();
      impact.refusals = await timeRefusals(testbed);
      if (random.below(2) === 0) return;
      proxy.release();
      await sleep(500);
    },
  );

export const HANGS = faultsOf(['postgres'], {
  "hang PostgreSQL's processes": stopProcesses,
  "hang PostgreSQL's traffic": swallowTraffic,
});

export const DATABASE_FAULTS = {
  ...HANGS,
  ...faultsOf(['postgres'], {
    'restart PostgreSQL': ({ database }) => database.primary.signal('SIGINT'),
    'crash PostgreSQL': crashPostgres,
    'fail over to the standby': ({ database }, random) => database.failOver(random.between(0, 2000)),
    "cut PostgreSQL's connections": endSessions,
    "lose PostgreSQL's answers, then cut": (testbed) =>
      throughProxy(testbed.database.address, () => endSessions(testbed), loseAnswers),
  }),
  ...faultsOf(['postgres', 'redis', 'workers'], {
    'crash PostgreSQL, and kill Redis and a worker': together(
      crashPostgres,
      killAll('redis'),
      killOne('task-worker'),
    ),
  }),
};
