/** What `moim doctor` looks at. Nothing here changes anything. */
import { existsSync } from 'node:fs';
import { access, constants } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { whyNoIsolation } from '@moim/machine';
import { z } from 'zod';
import { installedAt } from '../installation';
import { CliError } from '../output';
import { answerOf, connect } from '../platform/admin-api';
import { readRunFile } from '../platform/run-file';
import { findPlatform, NoPlatformError } from '../platform/whereabouts';
import { readKeys } from '../up/data-folder';
import { isFree, USUAL_PORTS } from '../up/plan';
import { whyUnreadable } from '../up/stores';

const findingSchema = z.object({
  name: z.string(),
  status: z.enum(['ok', 'warning', 'problem']),
  detail: z.string(),
  path: z.string().optional(),
});
export type Finding = z.output<typeof findingSchema>;
type Verdict = [status: Finding['status'], detail: string];

const PARTS = ['gateway/main.js', 'admin-api/main.js', 'task-worker/main.js', 'console/index.html'];

function checkInstallation(): Verdict {
  const missing = PARTS.find((part) => !existsSync(installedAt('dist', part)));
  return missing
    ? ['problem', `${installedAt('dist', missing)} is missing. Install Moim again`]
    : ['ok', installedAt()];
}

async function checkIsolation(bwrap: string | undefined): Promise<Verdict> {
  const cause = process.platform === 'linux' ? bwrap && (await whyNoIsolation(bwrap)) : 'that needs Linux';
  if (cause) return ['warning', `sandboxes will not be isolated (${cause}). Run only code that you trust`];
  return ['ok', bwrap ? 'bubblewrap works' : 'not tried, until there is a bubblewrap'];
}

const nearestFolder = (path: string): string => (existsSync(path) ? path : nearestFolder(dirname(path)));

async function checkDataFolder(dataDir: string, postgres: string | undefined): Promise<Verdict> {
  await access(`${nearestFolder(dataDir)}/.`, constants.W_OK).catch(() => {
    throw new CliError(`${dataDir} is not a folder that you can write to. Choose another with --data-dir`);
  });
  if (!(await readKeys(dataDir))) return ['ok', `a new "moim up" here would make ${dataDir}`];
  const why = postgres && (await whyUnreadable(postgres, dataDir));
  return why ? ['problem', why] : ['ok', dataDir];
}

const isReady = (url: string) =>
  fetch(`${url}/readyz`, { signal: AbortSignal.timeout(5000) }).then(
    ({ ok }) => ok,
    () => false,
  );

async function checkPorts(dataDir: string): Promise<Verdict> {
  const run = await readRunFile(dataDir).catch(() => undefined);
  if (run) {
    for (const url of [...run.gatewayUrls, run.adminUrl])
      if (!(await isReady(url)))
        return [
          'problem',
          `${url} is not ready. See ${dataDir}/logs, or start "moim up" again if it has been killed`,
        ];
    return ['ok', `"moim up" answers at ${[...run.gatewayUrls, run.adminUrl].join(' and ')}`];
  }
  for (const [flag, port] of Object.entries(USUAL_PORTS))
    if (!(await isFree('127.0.0.1', port)))
      return ['warning', `${port} is in use. Give "moim up" another with ${flag}`];
  return ['ok', `${Object.values(USUAL_PORTS).join(' and ')} are free for a new "moim up"`];
}

async function checkPlatform(): Promise<Verdict> {
  try {
    const { url } = await findPlatform();
    const me = await answerOf(
      (await connect()).GET('/api/admin/me', { signal: AbortSignal.timeout(10_000) }),
    );
    return ['ok', `commands go to ${url}, as ${me.name}`];
  } catch (error) {
    if (error instanceof NoPlatformError) return ['ok', 'none is running or set. "moim up" starts one'];
    throw error;
  }
}

async function finding(name: string, check: () => Verdict | Promise<Verdict>): Promise<Finding> {
  try {
    const [status, detail] = await check();
    return { name, status, detail };
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    return { name, status: 'problem', detail: error.message };
  }
}

export async function examine(givenDataDir: string): Promise<Finding[]> {
  const dataDir = resolve(givenDataDir);
  // The launcher finds the programs, because it must do so before there is a Node that runs this.
  const programs = z.array(findingSchema).parse(JSON.parse(process.env.MOIM_PROGRAM_SURVEY ?? '[]'));
  const pathOf = (title: string) =>
    programs.find(({ name, status }) => name === title && status === 'ok')?.path;
  return [
    await finding('Installation', checkInstallation),
    ...programs,
    await finding('Isolation', () => checkIsolation(pathOf('bubblewrap'))),
    await finding('Data folder', () => checkDataFolder(dataDir, pathOf('PostgreSQL'))),
    await finding('Ports', () => checkPorts(dataDir)),
    await finding('Platform', checkPlatform),
  ];
}
