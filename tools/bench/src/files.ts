/** Large files through one gateway, on each blob store. */
import { createCipheriv, createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { type Agent, type Platform, stateOf } from '@moim/testing/harness';
import { SeaweedS3 } from '@moim/testing/s3';
import { ECHO } from '@moim/testing/steps';
import { z } from 'zod';
import { compare, type Comparison, report } from './comparing';
import { judge, show } from './figures';
import { startMoim } from './hosts';
import { check } from './load';
import { memoryOf, pidOf } from './usage';

const AT_ONCE = 20;
const MEGABYTES = 500;
const ROUNDS = 7;

interface Uploaded {
  url: string;
  sha256: string;
}

async function exchange(agent: Agent, url: string, body?: Iterable<Buffer>): Promise<IncomingMessage> {
  const headers = {
    authorization: `Bearer ${agent.token}`,
    ...(body && { 'content-length': MEGABYTES * 1e6 }),
  };
  const outgoing = request(url, { method: body ? 'POST' : 'GET', headers, agent: false });
  const answered = once(outgoing, 'response') as Promise<[IncomingMessage]>;
  // A refusal may come before the body is sent, and says more than the broken pipe does.
  pipeline(body ?? [], outgoing).catch(() => undefined);
  return (await answered)[0];
}

/** A cipher's stream is quick to make, and no store can compress it. */
async function upload(agent: Agent): Promise<Uploaded> {
  const cipher = createCipheriv('aes-128-ctr', randomBytes(16), randomBytes(16));
  const [zeros, hash] = [Buffer.alloc(1e6), createHash('sha256')];
  function* content() {
    for (let count = 0; count < MEGABYTES; count++) {
      const piece = cipher.update(zeros);
      hash.update(piece);
      yield piece;
    }
  }
  const response = await exchange(agent, `${agent.url}files?name=large`, content());
  const answer = await json(response);
  check(response.statusCode === 201, answer);
  return { ...z.object({ url: z.string() }).parse(answer), sha256: hash.digest('hex') };
}

async function download(agent: Agent, { url, sha256 }: Uploaded): Promise<void> {
  const hash = createHash('sha256');
  for await (const piece of await exchange(agent, url)) hash.update(piece as Buffer);
  check(hash.digest('hex') === sha256, 'other bytes than were uploaded');
}

async function atOnce<T>(label: string, transfers: () => Promise<T>[]): Promise<T[]> {
  const startedAt = performance.now();
  const results = await Promise.all(transfers());
  show(`${label}: MB a second, together`, [(AT_ONCE * MEGABYTES * 1000) / (performance.now() - startedAt)]);
  return results;
}

async function measureReads(agent: Agent, url: string): Promise<void> {
  const [plain, withFile] = [
    await agent.send('hi'),
    await agent.send('', { parts: [{ text: 'hi' }, { url }] }),
  ];
  const read = (id: string) => async () => check(stateOf(await agent.get(id)) === 'completed', 'a task');
  const rounds: Comparison[] = [];
  while (rounds.length <= ROUNDS) rounds.push(await compare(read(plain.id), read(withFile.id)));
  report(rounds.slice(1), ['GetTask without a file', 'GetTask with one'], 1.2);
}

async function measureStore(title: string, platform: Platform): Promise<void> {
  console.log(`${AT_ONCE} files of ${MEGABYTES} MB at once, in ${title}`);
  const agent = await platform.deploy(ECHO);
  const files = await atOnce('Uploads', () => Array.from({ length: AT_ONCE }, () => upload(agent)));
  await atOnce('Downloads, each with its hash', () => files.map((file) => download(agent, file)));
  judge('gateway: peak memory in MiB', [memoryOf(pidOf(platform, 'gateway'), 'peak')], 'at most', 400);
  for (const { url } of files.slice(0, 1)) await measureReads(agent, url);
}

export async function measureFiles(stack: AsyncDisposableStack): Promise<void> {
  // First, because it adds volumes only slowly in its first seconds.
  const s3 = new SeaweedS3();
  stack.defer(() => s3.dispose());
  await s3.start();
  const inPostgres = stack.use(new AsyncDisposableStack());
  await measureStore('PostgreSQL', await startMoim(inPostgres));
  await inPostgres.disposeAsync();
  await measureStore('SeaweedFS', await startMoim(stack, s3.env));
}
