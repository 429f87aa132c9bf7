import { Database } from '@moim/database';
import {
  type Claim,
  CREDENTIAL,
  type ExternalSettings,
  findExternalAgent,
  listCardsOf,
  listWorkflows,
  nameOf,
  readSecrets,
  refusal,
  type Tenant,
  Vault,
} from '@moim/registry';
import { formatDuration } from '@moim/service';
import { Injectable } from '@nestjs/common';
import type { Actor } from '../../access/actor';
import { ExternalAgents } from '../../external-agents/external-agents';
import { registrationSchema } from '../../external-agents/external-agents.schema';
import { faultOf, type Spec } from '../format';
import { changesBetween, READY, secretChange } from '../outcomes';
import { AgentPruning } from './agent-pruning';
import { type Comparison, type Context, type Desired, type Kind, step } from './kind';

const shown = ({ timeoutMs, users, ...settings }: ExternalSettings, isServing: boolean) => ({
  ...settings,
  'users.audience': users?.audience,
  'users.issuers': users?.issuers.join(', '),
  'users.required': users?.required,
  'users.direct': users?.direct,
  timeout: formatDuration(timeoutMs),
  state: isServing ? 'serving' : 'stopped',
});

@Injectable()
export class ExternalAgentKind implements Kind<Spec<'ExternalAgent'>> {
  constructor(
    private readonly database: Database,
    private readonly vault: Vault,
    private readonly externalAgents: ExternalAgents,
    private readonly pruning: AgentPruning,
  ) {}

  async resolve(spec: Spec<'ExternalAgent'>, context: Context): Promise<Desired> {
    const { cardUrl, credentialHeader, listed, concurrency, timeout, credentialFrom, users } = spec;
    const settings = { cardUrl, credentialHeader, listed, concurrency, timeoutMs: timeout, users };
    // `echo` and editors end a value with a line break, which no header can hold.
    const credential =
      credentialFrom &&
      (await context.references.secretAt(credentialFrom.secretKeyRef)).replace(/\r?\n$/, '');
    const { error } = registrationSchema.shape.credential.safeParse(credential);
    if (error) throw faultOf(error).at('spec.credentialFrom');
    return {
      content: [settings, credential],
      secretNames: credential === undefined ? [] : [CREDENTIAL],
      // One that was entered by hand stays, and one that the source has set goes with its declaration.
      compare: ({ secretNames }) =>
        this.compare(context, settings, credential ?? (secretNames.length > 0 ? null : undefined)),
    };
  }

  prune(claim: Claim, actor: Actor, tenant: Tenant): Promise<boolean> {
    return this.pruning.prune(claim, actor, tenant);
  }

  private async compare(
    { actor, tenant, name }: Context,
    settings: ExternalSettings,
    credential: string | null | undefined,
  ): Promise<Comparison> {
    const before = await this.find(tenant, name);
    const changes = changesBetween(
      before ? shown(before.settings, before.isServing) : {},
      shown(settings, true),
    );
    const stored = before?.credential ?? null;
    if (credential !== undefined && credential !== stored)
      changes.push(secretChange('credential', stored !== null, credential !== null));
    const registration = { ...settings, credential, version: before?.version ?? 0 };
    const apply = () => this.externalAgents.register(actor, tenant, name, registration);
    return { exists: before !== undefined, changes, next: changes.length > 0 ? step(apply) : READY };
  }

  private async find(tenant: Tenant, name: string) {
    const { queries } = this.database;
    const [workflow] = await listWorkflows(queries, [tenant], name);
    if (!workflow) return undefined;
    const agent = await findExternalAgent(queries, workflow.id);
    if (!agent) throw refusal('runs-here', { workflow: nameOf(workflow) });
    const [card] = await listCardsOf(queries, [workflow.id]);
    const secrets = await readSecrets(queries, this.vault, workflow.id);
    return { ...agent, isServing: card?.active === true, credential: secrets[CREDENTIAL] };
  }
}
