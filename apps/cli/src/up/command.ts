import { once } from 'node:events';
import type { Command } from 'commander';
import { wholeNumber } from '../arguments';
import { progress, result } from '../output';
import { adminApiAt } from '../platform/admin-api';
import { DEFAULT_DATA_DIR } from '../platform/run-file';
import { makeConsoleLink } from '../sign-in/console-link';
import { provideExamples } from './examples';
import { LocalPlatform } from './local-platform';
import { type UpOptions, USUAL_PORTS } from './plan';
import { welcome } from './welcome';

async function bringUp(platform: LocalPlatform, options: UpOptions): Promise<void> {
  const run = await platform.start();
  const api = adminApiAt(run.adminUrl, run.adminToken);
  const demo = options.examples ? await provideExamples(api, platform.dataDir) : undefined;
  const link = await makeConsoleLink(api, run.adminUrl);
  result(await platform.publish(), welcome(run, platform.dataDir, link.url, demo));
}

async function up(options: UpOptions): Promise<void> {
  // Every signal after the first is ignored: npm and the terminal each send their own.
  const interrupt = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => interrupt.abort());
  const interrupted = once(interrupt.signal, 'abort');
  process.stderr.on('error', () => undefined);

  const platform = await LocalPlatform.prepare(options);
  try {
    await Promise.race([bringUp(platform, options), interrupted]);
    await interrupted;
    progress('Stopping Moim…');
  } finally {
    await platform.stop();
  }
  // An interrupted start may still be polling.
  process.exit();
}

export function addUpCommand(program: Command): void {
  const port = wholeNumber(0, 65_535);
  program
    .command('up')
    .description('run the whole platform on this machine, until Ctrl-C')
    .option('--data-dir <D>', 'where its data is kept', DEFAULT_DATA_DIR)
    .option('--host <ADDRESS>', 'the address that the gateways and admin-api listen on', '127.0.0.1')
    .option(
      '--port <PORT>',
      "the first gateway's port; 0 picks a free one for everything",
      port,
      USUAL_PORTS['--port'],
    )
    .option('--admin-port <PORT>', "admin-api's port (default: 8081)", port)
    .option(
      '--grpc-port <PORT>',
      "the first gateway's gRPC port (default: --port + 10, or else a free one)",
      port,
    )
    .option(
      '--metrics-port <PORT>',
      'the first of the ports for Prometheus, one for each process (default: free ones)',
      wholeNumber(0, 65_500),
    )
    .option('--gateways <N>', 'how many gateways', wholeNumber(1, 16), 1)
    .option('--workers <N>', 'how many task workers', wholeNumber(1, 16), 1)
    .option('--no-examples', 'do not deploy the bank')
    .action(up);
}
