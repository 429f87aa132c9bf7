/** Blocking sends to an echo workflow on a platform as shipped: key checked, sandboxed, every commit flushed. */
import { randomUUID } from 'node:crypto';
import { availableParallelism, cpus } from 'node:os';
import { type Agent, Platform } from '@moim/testing';
import { Pool } from 'undici';
import { ECHO } from '../steps';

const ROUNDS = 5;
const ROUND_MS = 5000;

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function round(agent: Agent, connections: number) {
  const url = new URL(agent.url);
  const pool = new Pool(url.origin, { connections });
  const headers = {
    authorization: `Bearer ${agent.token}`,
    'a2a-version': '1.0',
    'content-type': 'application/json',
  };
  const latencies: number[] = [];
  const startedAt = performance.now();

  async function client() {
    for (let sentAt = startedAt; sentAt < startedAt + ROUND_MS; sentAt = performance.now()) {
      const text = randomUUID();
      const body = JSON.stringify({
        jsonrpc: '2.0',
        id: 1,
        method: 'SendMessage',
        params: { message: agent.message(text) },
      });
      const answer: any = await (
        await pool.request({ path: url.pathname, method: 'POST', headers, body })
      ).body.json();
      if (answer.result?.task.artifacts?.[0].parts[0].text !== text)
        throw new Error(`Wrong: ${JSON.stringify(answer)}`);
      latencies.push(performance.now() - sentAt);
    }
  }
  await Promise.all(Array.from({ length: connections }, client));
  const perSecond = latencies.length / ((performance.now() - startedAt) / 1000);
  await pool.close();
  return { perSecond, p50: median(latencies) };
}

async function measure(agent: Agent, connections: number): Promise<number> {
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await round(agent, connections));
  const show = (values: number[], digits: number) =>
    `${median(values).toFixed(digits)} (${Math.min(...values).toFixed(digits)}–${Math.max(...values).toFixed(digits)})`;
  const [rates, p50s] = [rounds.map((each) => each.perSecond), rounds.map((each) => each.p50)];
  console.log(
    `${String(connections).padStart(2)} connections: ${show(rates, 0)} tasks/s, p50 ${show(p50s, 2)} ms`,
  );
  return median(rates);
}

const platform = new Platform();
try {
  await Promise.all([platform.start(), platform.ledger.start()]);
  const agent = await platform.deploy(ECHO);
  console.log(
    `${availableParallelism()} cores of ${cpus()[0].model}. Median (range) of ${ROUNDS} rounds of ${ROUND_MS / 1000} s.`,
  );
  for (let warmUps = 0; warmUps < 2; warmUps++) await round(agent, 64);
  const [alone, together] = [await measure(agent, 1), await measure(agent, 64)];
  console.log(`64 connections finish ${(together / alone).toFixed(1)} times as many tasks as one.`);
} finally {
  await platform.dispose();
}
