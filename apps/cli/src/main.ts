import { program } from 'commander';
import { addDeployCommands } from './deploy/commands';
import { addExamplesCommand } from './examples/command';
import { addKeyCommands } from './keys/commands';
import { addLogsCommand } from './logs/command';
import { reportFailure } from './output';
import { addSecretCommands } from './secrets/commands';
import { addTalkCommands } from './talk/commands';
import { addTaskCommands } from './tasks/commands';
import { addTenantCommands } from './tenants/commands';
import { addUpCommand } from './up/command';
import { addWorkflowCommands } from './workflows/commands';

program
  .name('moim')
  .description(
    "Turns a Python function into a durable A2A agent. WORKFLOW is a workflow's name, or tenant/name.",
  )
  .option('--json', 'print one JSON value on stdout, and progress on stderr')
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: () => undefined })
  .exitOverride();

addUpCommand(program);
addDeployCommands(program);
addExamplesCommand(program);
addWorkflowCommands(program);
addLogsCommand(program);
addKeyCommands(program);
addSecretCommands(program);
addTalkCommands(program);
addTaskCommands(program);
addTenantCommands(program);

// A reader such as `head` may leave early.
process.stdout.on('error', () => undefined);
await program.parseAsync().catch(reportFailure);
