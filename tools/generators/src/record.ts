/** `npm run record`: keeps this version's interfaces, and a dump of a database that it has used. */
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Platform, writeFolder } from '@moim/testing/harness';
import { closeServers } from '@moim/testing/servers';
import { readInterfaces } from './interfaces';
import { readOutputs } from './outputs/outputs';
import { readPythonModule } from './python-module/python-module';
import { currentVersion, postgresTool, RECORDS } from './releases/records';
import { checkEveryTableIsUsed, FOR_EVER, usePlatformFully } from './releases/used-platform';

const folder = join(RECORDS, currentVersion());
if (existsSync(folder)) throw new Error(`${folder} exists, and a release's record never changes`);

const moim = new Platform({
  examples: true,
  env: { ...FOR_EVER, MOIM_OUTBOUND_ALLOW: '127.0.0.1', MOIM_HOUSEKEEPING_INTERVAL: '1s' },
});
try {
  await Promise.all([moim.start(), moim.ledger.start()]);
  const facts = await usePlatformFully(moim);
  await checkEveryTableIsUsed(moim);
  const dump = execFileSync(postgresTool('pg_dump'), ['--no-owner', moim.run.databaseUrl], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  await writeFolder(folder, {
    'database.sql': dump.replaceAll(moim.runtimeDir, '/run/moim').replace(/^\\(un)?restrict .*\n/gm, ''),
    'facts.json': JSON.stringify(facts, null, '\t'),
    'interfaces.json': JSON.stringify(await readInterfaces(moim), null, '\t'),
    'keys.json': readFileSync(join(moim.dataDir, 'keys.json'), 'utf8'),
    'outputs.json': JSON.stringify(readOutputs(), null, '\t'),
    'python.json': JSON.stringify(readPythonModule(), null, '\t'),
  });
} finally {
  moim.signal('task-worker', 'SIGCONT');
  await moim.dispose();
  closeServers();
}
