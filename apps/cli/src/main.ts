import { program } from 'commander';
import { addCommandsCommand } from './about/commands';
import { addAgentCommands } from './agents/commands';
import { addApplyCommand } from './apply/command';
import { addApprovalCommands } from './approvals/commands';
import { addAuditCommands } from './audit/commands';
import { addCostCommand } from './cost/commands';
import { addDeployCommands } from './deploy/commands';
import { addDoctorCommand } from './doctor/command';
import { addDoubtCommands } from './doubts/commands';
import { addEraseCommand } from './erase/command';
import { addEvidenceCommands } from './evidence/commands';
import { addExamplesCommand } from './examples/command';
import { addStoreCommands } from './files/store-command';
import { addGrantCommands } from './grants/commands';
import { readVersion } from './installation';
import { addIssuerCommands } from './issuers/commands';
import { addKeyCommands } from './keys/commands';
import { addLogsCommand } from './logs/command';
import { addMemberCommands } from './members/commands';
import { reportFailure } from './output';
import { addRestoreCommands } from './restore/commands';
import { addRevisionCommands } from './revisions/commands';
import { addTestCommand } from './revisions/test-command';
import { addSecretCommands } from './secrets/commands';
import { addSignInCommands } from './sign-in/commands';
import { addSigningKeyCommands } from './signing-keys/commands';
import { addTalkCommands } from './talk/commands';
import { addTaskCommands } from './tasks/commands';
import { addTelemetryCommands } from './telemetry/commands';
import { addAudienceCommands } from './tenants/audiences';
import { addTenantCommands } from './tenants/commands';
import { addQuotaCommands } from './tenants/quotas';
import { addTokenCommands } from './tokens/commands';
import { addUpCommand } from './up/command';
import { addWorkflowCommands } from './workflows/commands';
import { addSchedulesCommand } from './workflows/schedules-command';

const version = readVersion();

program
  .name('moim')
  .description(
    "Turns a Python function into a durable A2A agent. WORKFLOW is a workflow's name, or tenant/name.",
  )
  .option('--json', 'print one JSON value on stdout, and progress on stderr')
  .version(
    process.argv.includes('--json') ? JSON.stringify({ version }) : version,
    '--version',
    "print Moim's version",
  )
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: () => undefined })
  .exitOverride();

const GROUPS = {
  'Start:': [addUpCommand, addDoctorCommand, addExamplesCommand, addCommandsCommand],
  'Build and deploy:': [
    addDeployCommands,
    addApplyCommand,
    addTestCommand,
    addRevisionCommands,
    addSecretCommands,
  ],
  'Run:': [
    addWorkflowCommands,
    addSchedulesCommand,
    addLogsCommand,
    addTalkCommands,
    addTaskCommands,
    addCostCommand,
    addDoubtCommands,
    addApprovalCommands,
    addTelemetryCommands,
    addEraseCommand,
    addStoreCommands,
    addRestoreCommands,
  ],
  'Connect agents:': [addAgentCommands, addKeyCommands, addGrantCommands, addIssuerCommands],
  'Tokens and evidence:': [addAudienceCommands, addSigningKeyCommands, addEvidenceCommands],
  'Sign in:': [addSignInCommands],
  'Teams:': [addTenantCommands, addMemberCommands, addTokenCommands, addQuotaCommands, addAuditCommands],
};
for (const [heading, additions] of Object.entries(GROUPS)) {
  program.commandsGroup(heading);
  for (const add of additions) add(program);
}

// A reader such as `head` may leave early.
process.stdout.on('error', () => undefined);
await program.parseAsync().catch(reportFailure);
