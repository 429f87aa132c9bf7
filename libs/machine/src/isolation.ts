import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/**
 * Bubblewrap's flags for a sandbox: every namespace but the network, no capabilities even under root, and the
 * system's programs read-only.
 */
export const CONFINEMENT = [
  ...[
    '--unshare-all',
    '--share-net',
    '--unshare-user',
    '--disable-userns',
    '--cap-drop',
    'ALL',
    '--as-pid-1',
  ],
  ...['--proc', '/proc', '--dev', '/dev'],
  ...['/usr', '/bin', '/sbin', '/lib', '/lib64'].flatMap((path) => ['--ro-bind-try', path, path]),
];

/** Why bubblewrap cannot confine a process on this machine, or undefined when it can. */
export const whyNoIsolation = (bwrap: string): Promise<string | undefined> =>
  promisify(execFile)(bwrap, [...CONFINEMENT, '/bin/sh', '-c', ':']).then(
    () => undefined,
    (error: unknown) => String(error).trim().split('\n').at(-1),
  );
