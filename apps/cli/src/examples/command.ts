import type { Command } from 'commander';
import { result } from '../output';
import { connect } from '../platform/admin-api';
import { curlLine, deployBank, makeDemo } from './bank';

export function addExamplesCommand(program: Command): void {
  program
    .command('examples')
    .description('deploy the example bank, in place of any workflows with its names')
    .action(async () => {
      const api = await connect();
      const demo = await makeDemo(api, await deployBank(api));
      result(demo, `The bank is ready. Try:\n\n${curlLine(demo)}`);
    });
}
