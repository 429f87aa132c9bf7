/** Many tasks, with everything sampled and a collector that takes spans and never answers. */
import { readFileSync } from 'node:fs';
import { textOf, until, usePlatform } from '@moim/testing';
import { listen } from '@moim/testing/servers';
import { ECHO } from '@moim/testing/steps';
import { expectSum, Scrape } from '../telemetry/backend';

const env = { OTEL_BSP_MAX_QUEUE_SIZE: '2048', OTEL_EXPORTER_OTLP_TIMEOUT: '2000' };
beforeAll(async () => Object.assign(env, { OTEL_EXPORTER_OTLP_ENDPOINT: await listen(() => undefined) }));
const moim = usePlatform({ env });

const mebibytesOf = (pid: number) =>
  Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;

test('10,000 tasks all run, add no series to those of the first 100, and leave no pile of spans', async () => {
  const agent = await moim.deploy(ECHO);
  async function sendAll(count: number): Promise<void> {
    let next = 0;
    const client = async () => {
      for (let number = next++; number < count; number = next++)
        expect(textOf(await agent.send(`${number}`, { contextId: `chat ${count} ${number}` }))).toBe(
          `${number}`,
        );
    };
    await Promise.all(Array.from({ length: 32 }, client));
  }
  await sendAll(100);
  await expectSum(moim, 100, 'moim_task_outcomes_total');
  const { series } = await Scrape.of(moim);

  await sendAll(9900);
  await expectSum(moim, 10_000, 'moim_task_outcomes_total', 'TASK_STATE_COMPLETED');
  await expectSum(moim, 10_000, 'a2a_server_operation_duration_seconds_count');
  expect((await Scrape.of(moim)).series).toEqual(series);

  // Of 50,000 spans, the two services may still hold a queue and a batch each.
  await until(
    async () => (await Scrape.of(moim)).sum('moim_spans_dropped_total') >= 50_000 - 2 * (2048 + 512),
    5000,
  );
  for (const pid of [...moim.pids('gateway'), ...moim.pids('task-worker')])
    expect(mebibytesOf(pid)).toBeLessThan(500);
}, 240_000);
