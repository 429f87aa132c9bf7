/** Blocking sends to an echo workflow on a platform as shipped: key checked, sandboxed, every commit flushed. */
import { randomUUID } from 'node:crypto';
import { availableParallelism, cpus } from 'node:os';
import { type Agent, Platform } from '@moim/testing';
import { Pool } from 'undici';
import { ECHO } from '../steps';

const ROUNDS = 5;
const ROUND_MS = 4000;

type Call = (pool: Pool) => Promise<void>;

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

const spread = (values: number[], digits: number) =>
  `${median(values).toFixed(digits)} (${Math.min(...values).toFixed(digits)}–${Math.max(...values).toFixed(digits)})`;

function sending(agent: Agent): Call {
  const path = new URL(agent.url).pathname;
  const headers = { authorization: `Bearer ${agent.token}`, 'a2a-version': '1.0' };
  return async (pool) => {
    const text = randomUUID();
    const body = JSON.stringify({
      jsonrpc: '2.0',
      id: 1,
      method: 'SendMessage',
      params: { message: agent.message(text) },
    });
    const answer: any = await (await pool.request({ path, method: 'POST', headers, body })).body.json();
    if (answer.result?.task.artifacts?.[0].parts[0].text !== text)
      throw new Error(`Wrong: ${JSON.stringify(answer)}`);
  };
}

/** The least that a call which reaches PostgreSQL costs on this machine right now. */
const pinging: Call = async (pool) => {
  const { statusCode, body } = await pool.request({ path: '/readyz', method: 'GET' });
  await body.dump();
  if (statusCode !== 200) throw new Error(`/readyz answered ${statusCode}`);
};

async function round(origin: string, connections: number, call: Call) {
  const pool = new Pool(origin, { connections });
  const latencies: number[] = [];
  const startedAt = performance.now();
  async function client() {
    for (let sentAt = performance.now(); sentAt < startedAt + ROUND_MS; sentAt = performance.now()) {
      await call(pool);
      latencies.push(performance.now() - sentAt);
    }
  }
  await Promise.all(Array.from({ length: connections }, client));
  const perSecond = latencies.length / ((performance.now() - startedAt) / 1000);
  await pool.close();
  return { perSecond, p50: median(latencies) };
}

/** The two kinds of round alternate, so that a machine's changing speed touches both. */
async function compare(
  origin: string,
  send: Call,
  connections: number,
  figure: 'perSecond' | 'p50',
  digits: number,
) {
  const [sends, pings] = [[], []];
  while (sends.length < ROUNDS) {
    sends.push((await round(origin, connections, send))[figure]);
    pings.push((await round(origin, connections, pinging))[figure]);
  }
  const ratios = sends.map((each, index) => each / pings[index]);
  return `echo task ${spread(sends, digits)}, /readyz ${spread(pings, digits)}, ratio ${spread(ratios, 2)}`;
}

const platform = new Platform();
try {
  await Promise.all([platform.start(), platform.ledger.start()]);
  const [origin, send] = [platform.run.gatewayUrls[0], sending(await platform.deploy(ECHO))];
  console.log(
    `${availableParallelism()} cores of ${cpus()[0].model}. Median (range) of ${ROUNDS} rounds of ${ROUND_MS / 1000} s.`,
  );
  for (const connections of [64, 64, 64, 1]) await round(origin, connections, send);
  console.log(`Calls a second at 64 connections: ${await compare(origin, send, 64, 'perSecond', 0)}`);
  console.log(`p50 in ms at one connection: ${await compare(origin, send, 1, 'p50', 2)}`);
} finally {
  await platform.dispose();
}
