import type { Answer } from '@moim/admin-client';
import { duration } from '@moim/service/units';
import type { Command } from 'commander';
import { amountOf, positiveNumber } from '../arguments';
import { readSecret } from '../input';
import { CliError, result } from '../output';
import { answerOf, nameOf, openTenant, openWorkflow, TENANT_OPTION, under } from '../platform/admin-api';

interface Options {
  tenant?: string;
  credential?: boolean;
  header?: string;
  listed?: boolean;
  concurrency?: number;
  timeout?: number;
  audience?: string | false;
  issuer?: string[];
  requireCustomer?: boolean;
  direct?: boolean;
}

type Users = NonNullable<Answer<'registerAgent'>['external']>['users'];

function usersOf({ audience: given, issuer, requireCustomer, direct }: Options, before: Users): Users {
  const [audience, issuers] = [given ?? before?.audience, issuer ?? before?.issuers];
  if (typeof audience === 'string' && issuers) {
    const required = requireCustomer ?? before?.required ?? false;
    return { audience, issuers, required, direct: direct ?? before?.direct ?? false };
  }
  if ([given, issuer, requireCustomer, direct].some(Boolean))
    throw new CliError('An agent that takes customers needs both --audience and --issuer.');
  return undefined;
}

async function register(reference: string, cardUrl: string, options: Options): Promise<void> {
  const [, tenant = options.tenant, name = ''] = /^(?:([^/]*)\/)?(.*)$/s.exec(reference) ?? [];
  const { api, path } = await openTenant(tenant);
  const { workflows } = await answerOf(api.GET('/api/admin/workflows', { params: { query: { name } } }));
  const before = workflows.find((each) => each.tenant === path.tenant.normalize())?.external;
  const removal = options.credential === false ? null : undefined;
  const body = {
    cardUrl,
    credential: options.credential ? await readSecret("The agent's credential") : removal,
    credentialHeader:
      options.header ?? (options.credential === undefined ? before?.credentialHeader : undefined),
    listed: options.listed ?? before?.listed ?? true,
    concurrency: options.concurrency ?? before?.concurrency ?? 256,
    timeoutMs: options.timeout ?? before?.timeoutMs ?? 300_000,
    users: usersOf(options, before?.users),
    version: before?.version ?? 0,
  };
  const params = { path: { ...path, name } };
  const agent = await answerOf(
    api.PUT('/api/admin/tenants/{tenant}/external-agents/{name}', { params, body }),
  );
  result(
    { workflowId: agent.id, cardId: agent.cardId, url: agent.url, external: agent.external },
    `${nameOf(agent)} is at ${agent.url}. Calls go on to ${agent.external?.url}, by ${agent.external?.protocol}.`,
  );
}

export function addExternalAgentCommands(agents: Command): void {
  agents
    .command('register')
    .description(
      'register an A2A agent that runs elsewhere, or update its registration. Options that you leave out keep their values',
    )
    .argument('<WORKFLOW>', 'the name that it gets here')
    .argument('<CARD_URL>')
    .option(...TENANT_OPTION)
    .option('--credential', "ask for the agent's credential, or read it from stdin")
    .option('--no-credential', 'remove the stored credential')
    .option(
      '--header <NAME>',
      'the header that carries the credential (default: Authorization, as a bearer token)',
    )
    .option('--listed', 'let other tenants find it (the default)')
    .option('--no-listed', 'keep it out of the directory')
    .option('--concurrency <N>', 'how many of its turns run at once (default: 256)', positiveNumber)
    .option('--timeout <DURATION>', 'for a turn (default: 5m)', amountOf(duration))
    .option('--audience <AUDIENCE>', 'send a token for this audience with each call for a customer')
    .option('--no-audience', 'tell it nothing of customers (the default)')
    .option('--issuer <NAME...>', 'whose customers it takes')
    .option('--require-customer', 'refuse a call that has no such customer')
    .option('--no-require-customer', 'pass such a call on without a token (the default)')
    .option('--direct', "take a customer's own token in place of an Auth Key")
    .option('--no-direct', 'always ask for an Auth Key (the default)')
    .action(register);

  agents
    .command('refresh')
    .description("read an external agent's card now")
    .argument('<WORKFLOW>')
    .action(async (reference: string) => {
      const { api, workflow } = await openWorkflow(reference);
      const params = under(workflow);
      const { external } = await answerOf(api.POST('/api/admin/workflows/{workflowId}/refresh', { params }));
      if (external?.cardProblem) throw new CliError(external.cardProblem);
      result(
        external,
        [`The card of ${nameOf(workflow)} is up to date.`, external?.problem ?? []].flat().join(' '),
      );
    });
}
