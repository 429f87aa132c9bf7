/** Squid, as a company's proxy. It alone knows the names that it is given, and it connects only to the loopback address. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from './free-port';
import { present } from './present';
import { until } from './until';

const [USER, PASSWORD] = ['moim', 'p@ss'];

const isListening = (port: number) => {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
};

export async function startSquid(names: string[]) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'moim-test-')), await freePort()];
  const at = (name: string) => join(folder, name);
  // Started as root, it goes on as another user.
  chmodSync(folder, 0o777);
  writeFileSync(at('hosts'), `127.0.0.1 ${names.join(' ')}\n`);
  writeFileSync(
    at('check'),
    `#!/bin/sh\nwhile read -r line; do [ "$line" = "${USER} ${PASSWORD}" ] && echo OK || echo ERR; done\n`,
    { mode: 0o755 },
  );
  writeFileSync(
    at('squid.conf'),
    `http_port 127.0.0.1:${port}
    hosts_file ${at('hosts')}
    dns_nameservers 127.0.0.1
    auth_param basic program ${at('check')}
    auth_param basic children 1
    acl known proxy_auth REQUIRED
    acl named dstdomain -n ${names.join(' ')}
    http_access deny !known
    http_access allow named
    http_access deny all
    logformat short %rm %ru
    access_log stdio:${at('access.log')} short
    cache_log ${at('cache.log')}
    cache deny all
    pid_filename none
    mime_table /dev/null
    icon_directory ${folder}
    error_directory ${folder}
    unlinkd_program /bin/true
    logfile_daemon /bin/true
    pinger_enable off
    max_filedescriptors 1024
    visible_hostname company-proxy
    shutdown_lifetime 0 seconds
    `.replaceAll(/^ +/gm, ''),
  );
  const program = present(process.env.MOIM_TEST_SQUID, 'Squid, which test:slow provides');
  const child = spawn(program, ['-N', '-f', at('squid.conf')], { stdio: 'ignore' });
  await until(async () => child.exitCode !== null || (await isListening(port)));
  if (child.exitCode !== null) throw new Error(readFileSync(at('cache.log'), 'utf8'));
  return {
    url: `http://${USER}:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}`,
    /** Each request that has ended, as its method and target. */
    log: () => readFileSync(at('access.log'), 'utf8'),
    async stop() {
      child.kill('SIGKILL');
      await once(child, 'exit');
      rmSync(folder, { recursive: true });
    },
  };
}
