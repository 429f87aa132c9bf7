/** How a running `moim up` tells other programs, and the other commands, where it is. */
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { CliError } from '../output';
import { ifMissing } from '../text-file';

export const DEFAULT_DATA_DIR = '.moim';

export interface RunFile {
  gatewayUrls: string[];
  adminUrl: string;
  adminToken: string;
  processes: { name: string; pid: number }[];
  /** Of the gateways, admin-api and the workers, in that order. */
  metricsUrls: string[];
  /** The bearer token that those ask for. */
  metricsToken: string;
  /** With it, admin-api takes spans at `/v1/traces`. */
  telemetryToken: string;
  databaseUrl: string;
  redisUrl: string;
  isolated: boolean;
}

const runFileIn = (dataDir: string) => join(dataDir, 'run.json');

export const stateFile = (name: string): string =>
  join(process.env.XDG_STATE_HOME ?? join(homedir(), '.local', 'state'), 'moim', name);

/** Holds the data folder of the latest `moim up`. */
const pointerFile = () => stateFile('data-dir');

/** A reader never sees half of it. */
export async function writePrivateJson(path: string, value: unknown): Promise<void> {
  await writeFile(`${path}.new`, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600, flush: true });
  await rename(`${path}.new`, path);
}

export async function readJson<T>(path: string): Promise<T | undefined> {
  const text = await readFile(path, 'utf8').catch(ifMissing);
  try {
    return text === undefined ? undefined : (JSON.parse(text) as T);
  } catch {
    // The parser's message would quote the file, which holds keys.
    throw new CliError(`${path} is damaged: it is not JSON.`);
  }
}

export const readRunFile = (dataDir: string) => readJson<RunFile>(runFileIn(dataDir));
export const writeRunFile = (dataDir: string, run: RunFile) => writePrivateJson(runFileIn(dataDir), run);
export const removeRunFile = (dataDir: string) => rm(runFileIn(dataDir), { force: true });

export async function pointAt(dataDir: string): Promise<void> {
  await mkdir(dirname(pointerFile()), { recursive: true });
  await writeFile(pointerFile(), dataDir);
}

/** The one in this folder, or else the one that was started last. */
export async function findLocalRun(): Promise<RunFile | undefined> {
  const here = await readRunFile(DEFAULT_DATA_DIR);
  if (here) return here;
  const latest = await readFile(pointerFile(), 'utf8').catch(ifMissing);
  return latest ? readRunFile(latest) : undefined;
}
