import type { Command } from 'commander';
import { awaitRollout } from '../deploy/rollout';
import { isInteractive, readStdin } from '../input';
import { CliError, placeOf, progress, result, table } from '../output';
import {
  type AdminApi,
  answerOf,
  connect,
  type Deployment,
  openWorkflow,
  under,
} from '../platform/admin-api';

const REMEDY =
  'The old secrets still serve. Deploy code that can start, change several secrets at once with ' +
  '"moim deploy --env-file", or "moim stop" the workflow first.';

async function readValue(): Promise<string> {
  if (isInteractive()) progress('Type the value, then Enter and Ctrl-D.');
  const value = await readStdin('The value');
  if (value === '') throw new CliError('No value came on stdin. Pipe it in, or use "moim secrets unset".');
  return value;
}

async function reportChange(
  api: AdminApi,
  name: string,
  done: string,
  deployment: Deployment | null,
): Promise<void> {
  if (deployment) {
    await awaitRollout(api, deployment, progress).catch((error: unknown) => {
      if (error instanceof CliError && error.problem?.undoneSecrets?.includes(name)) {
        const why = `${name} was not ${done}, because the sandbox does not start with that change`;
        throw new CliError(`${why}: ${placeOf(error.problem)}\n${REMEDY}`, error.problem);
      }
      progress(`${name} is ${done}, but the sandbox that serves has not taken that up yet.`);
      throw error;
    });
  }
  result({ name, rolled: deployment !== null }, `${name} is ${done}.`);
}

export function addSecretCommands(program: Command): void {
  const secrets = program
    .command('secrets')
    .description("manage a workflow's secrets. A change replaces its sandbox");

  secrets
    .command('set')
    .description('set a secret to the value on stdin')
    .argument('<WORKFLOW>')
    .argument('<NAME>')
    .action(async (reference: string, name: string) => {
      const { api, workflow } = await openWorkflow(reference);
      const request = {
        params: { path: { workflowId: workflow.id, name } },
        body: { value: await readValue() },
      };
      const { deployment } = await answerOf(
        api.PUT('/api/admin/workflows/{workflowId}/secrets/{name}', request),
      );
      await reportChange(api, name, 'set', deployment);
    });

  secrets
    .command('list')
    .description("list secrets' names. Their values are never read back")
    .argument('<WORKFLOW>')
    .action(async (reference: string) => {
      const { api, workflow } = await openWorkflow(reference);
      const found = await answerOf(
        api.GET('/api/admin/workflows/{workflowId}/secrets', { params: under(workflow) }),
      );
      const none = 'The workflow has no secrets.';
      result(
        found.secrets,
        table(found.secrets, { NAME: (each) => each.name, CHANGED: (each) => each.updatedAt }, none),
      );
    });

  secrets
    .command('unset')
    .description('remove a secret')
    .argument('<WORKFLOW>')
    .argument('<NAME>')
    .action(async (reference: string, name: string) => {
      const { api, workflow } = await openWorkflow(reference);
      const params = { path: { workflowId: workflow.id, name } };
      const { deployment } = await answerOf(
        api.DELETE('/api/admin/workflows/{workflowId}/secrets/{name}', { params }),
      );
      await reportChange(api, name, 'removed', deployment);
    });

  secrets
    .command('reseal')
    .description(
      'encrypt secrets, push configs and signing keys with the current keys, so that the previous keys can be removed',
    )
    .action(async () => {
      const outcome = await answerOf((await connect()).POST('/api/admin/secrets/reseal'));
      const faults = [
        { key: 'ENCRYPTION_KEY', what: 'the secrets', workflows: outcome.unreadable },
        { key: 'SERVICE_KEY', what: 'some webhooks', workflows: outcome.unreadableWebhooks },
      ]
        .filter(({ workflows }) => workflows.length > 0)
        .map(
          ({ key, what, workflows }) =>
            `Neither MOIM_${key} nor MOIM_PREVIOUS_${key} opens ${what} of ${workflows.join(', ')}.`,
        );
      for (const id of outcome.unreadableSigningKeys)
        faults.push(`Neither the current nor the previous key opens the signing key ${id}.`);
      if (faults.length > 0) throw new CliError(`${faults.join(' ')} All others are resealed.`);
      if (outcome.unneededKeys.length === 0) {
        throw new CliError(
          'No key was rotated: admin-api has no previous key. If you have set new keys, keep the previous ones, restart the services, and reseal again.',
        );
      }
      result(outcome, `Resealed. ${outcome.unneededKeys.join(' and ')} can go.`);
    });
}
