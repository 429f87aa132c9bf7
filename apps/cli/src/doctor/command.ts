import type { Command } from 'commander';
import { result, table } from '../output';
import { DEFAULT_DATA_DIR } from '../platform/run-file';
import { examine } from './checks';

export function addDoctorCommand(program: Command): void {
  program
    .command('doctor')
    .description('check the programs, the data folder, the ports and the connection, and say what to mend')
    .option('--data-dir <D>', 'the one that you give to "moim up"', DEFAULT_DATA_DIR)
    .action(async ({ dataDir }: { dataDir: string }) => {
      const checks = await examine(dataDir);
      const ok = checks.every(({ status }) => status !== 'problem');
      const shown = table(
        checks,
        { CHECK: (each) => each.name, RESULT: (each) => each.status, '': (each) => each.detail },
        '',
      );
      result({ ok, checks }, shown);
      if (!ok) process.exitCode = 1;
    });
}
