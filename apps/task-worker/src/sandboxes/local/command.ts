/** The command line and environment of a local sandbox: what it can see is decided here. */
import { execFile } from 'node:child_process';
import { realpath } from 'node:fs/promises';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { CONFINEMENT, whyNoIsolation } from '@moim/machine';
import { SetupError } from '@moim/service';
import type { LocalDriverSettings } from '../../driver-settings/local';

/** Name look-up, time zone, shared libraries and trusted certificates. Not all of /etc/ssl, which holds keys. */
const FROM_ETC = [
  ...['resolv.conf', 'hosts', 'nsswitch.conf', 'passwd', 'group', 'localtime', 'alternatives', 'ld.so.cache'],
  ...['ssl/certs', 'ssl/cert.pem', 'ca-certificates', 'pki/tls/certs', 'pki/tls/cert.pem', 'pki/ca-trust'],
].map((path) => `/etc/${path}`);

const SUPERVISOR = 'moim_runner.supervisor';
const TMP_BYTES = 512 * 1024 * 1024;

const PRINT_PYTHON_FOLDERS = `
import os, sys
print(sys.prefix, sys.base_prefix, os.path.dirname(sys._base_executable), sep="\\n")`;

export interface SandboxCommand {
  program: string;
  args: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
}

/** Every process of a sandbox's runner has this on its command line. */
export const markerOf = (name: string): string => `--name=${name}`;

/** Tells the runner's first process from its children, and from the bubblewrap around it. */
export const isSupervisor = (commandLine: string): boolean =>
  commandLine.includes(SUPERVISOR) && !commandLine.includes('--unshare-all');

async function pythonFolders(python: string): Promise<string[]> {
  const { stdout } = await promisify(execFile)(python, ['-I', '-c', PRINT_PYTHON_FOLDERS]).catch(() => {
    throw new SetupError(`MOIM_PYTHON or MOIM_SANDBOX_IMAGES: ${python} is not a Python that runs`);
  });
  return [...new Set(stdout.trim().split('\n'))];
}

/** An empty folder over the data folder, wherever a shared one would show it. */
async function covers(dataFolder: string | undefined, shared: string[]): Promise<string[]> {
  if (dataFolder === undefined) return [];
  const data = await realpath(dataFolder);
  const flags: string[] = [];
  for (const folder of ['/usr', ...shared]) {
    const real = await realpath(folder);
    if (data.startsWith(`${real}/`)) flags.push('--tmpfs', folder + data.slice(real.length));
  }
  return flags;
}

/** Returns the function that gives the command for a sandbox with that name and folder. */
export async function prepareCommand(settings: LocalDriverSettings, python: string) {
  const { MOIM_BWRAP: bwrap, MOIM_UV: uv, MOIM_RUNNER_DIR: runner } = settings;
  const obstacle = bwrap && (await whyNoIsolation(bwrap));
  if (obstacle) throw new SetupError(`MOIM_BWRAP: bubblewrap cannot confine a process here (${obstacle})`);
  const folders = await pythonFolders(python);
  const { SSL_CERT_FILE } = process.env;
  const readOnly = [...FROM_ETC, ...folders, uv, ...(SSL_CERT_FILE ? [SSL_CERT_FILE] : [])];
  const view = [
    ...['--size', String(TMP_BYTES), '--tmpfs', '/tmp'],
    ...readOnly.flatMap((path) => ['--ro-bind-try', path, path]),
    ...(await covers(settings.MOIM_DATA_DIR, folders)),
    ...['--ro-bind', runner, '/opt/moim', '--chdir', '/opt/moim'],
  ];

  return (name: string, hostFolder: string): SandboxCommand => {
    const folder = bwrap ? '/sandbox' : hostFolder;
    const args = ['-B', '-m', SUPERVISOR, markerOf(name), `--folder=${folder}`, `--uv=${uv}`];
    args.push(`--patience=${settings.MOIM_SANDBOX_PATIENCE / 1000}`);
    const env = {
      PATH: `${dirname(python)}:/usr/local/bin:/usr/bin:/bin`,
      HOME: folder,
      LANG: 'C.UTF-8',
      SSL_CERT_FILE,
    };
    if (!bwrap) return { program: python, args, cwd: runner, env };
    const mounts = [...view, '--bind', hostFolder, folder, '--remount-ro', '/'];
    return { program: bwrap, args: [...CONFINEMENT, ...mounts, python, ...args], cwd: '/', env };
  };
}
