import { Database, type Executor } from '@moim/database';
import {
  checkVersion,
  CREDENTIAL,
  deleteSecret,
  ensureWorkflow,
  type ExternalAgent,
  type ExternalSettings,
  findExternalAgent,
  listWorkflows,
  nameOf,
  publishCard,
  readAudiences,
  readSecrets,
  refusal,
  RegistryChanges,
  type Tenant,
  Vault,
  withinQuotas,
  type Workflow,
  writeExternalAgent,
  writeSecrets,
} from '@moim/registry';
import { SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import type { Actor } from '../access/actor';
import { eventAt, record } from '../audit/audit-log';
import type { AdminSettings } from '../settings';
import { CardReader, profileOf } from './card-reader';

export interface Registration extends ExternalSettings {
  /** Undefined keeps the stored one, and null removes it. */
  credential?: string | null;
  version: number;
}

/** A stored credential is never read back, so it must not be sent to a server of the editor's choice either. */
function checkSameServer(before: string, after: string): void {
  if (new URL(before).origin === new URL(after).origin) return;
  throw refusal('credential-for-other-server').at('credential');
}

/** Each call checks this again. Here it only tells the member at once. */
async function checkAudience(executor: Executor, tenant: Tenant, { users }: ExternalSettings): Promise<void> {
  if (!users) return;
  const { audiences } = await readAudiences(executor, tenant.id);
  const allowed = audiences.find(({ audience }) => audience === users.audience)?.issuers ?? [];
  const issuer = users.issuers.find((name) => !allowed.includes(name));
  if (issuer !== undefined)
    throw refusal('audience-not-allowed', { tenant: tenant.name, issuer }).at('users.audience');
}

/** Registers agents that run elsewhere. */
@Injectable()
export class ExternalAgents {
  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
    private readonly vault: Vault,
    private readonly reader: CardReader,
    private readonly changes: RegistryChanges,
  ) {}

  /** Registering one again changes it, and starts it if it was stopped. Its card id stays. */
  async register(actor: Actor, tenant: Tenant, name: string, registration: Registration): Promise<Workflow> {
    const { credential, version, ...settings } = registration;
    const { queries } = this.database;
    await checkAudience(queries, tenant, settings);
    const [known] = await listWorkflows(queries, [tenant], name);
    const before = known && (await this.editable(queries, known, version));
    const kept =
      before && credential === undefined
        ? (await readSecrets(queries, this.vault, known.id))[CREDENTIAL]
        : undefined;
    if (before && kept) checkSameServer(before.settings.cardUrl, settings.cardUrl);
    const card = await this.reader.read(nameOf({ tenant: tenant.name, name }), settings, credential ?? kept);
    if (before && kept) checkSameServer(before.endpoint.url, card.endpoint.url);

    const workflow = await withinQuotas(this.database, tenant, async (transaction) => {
      const workflow = await ensureWorkflow(transaction, tenant, name);
      if (workflow.isNew) checkVersion(`The agent ${nameOf(workflow)}`, undefined, version);
      else await this.editable(transaction, workflow, version);
      if (credential) await writeSecrets(transaction, this.vault, workflow.id, { [CREDENTIAL]: credential });
      else if (!kept) await deleteSecret(transaction, workflow.id, CREDENTIAL);
      const agent = { workflowId: workflow.id, settings, endpoint: card.endpoint };
      await writeExternalAgent(transaction, agent, this.settings.MOIM_EXTERNAL_CARD_INTERVAL);
      await publishCard(transaction, workflow.id, profileOf(workflow, card), settings.listed);
      const details = {
        server: new URL(card.endpoint.url).origin,
        newCredential: credential !== undefined,
        users: settings.users,
      };
      await record(transaction, actor, eventAt(workflow, 'agent.register', details));
      return workflow;
    });
    this.changes.announce(workflow.id);
    return workflow;
  }

  private async editable(executor: Executor, workflow: Workflow, version: number): Promise<ExternalAgent> {
    const agent = await findExternalAgent(executor, workflow.id);
    if (!agent) throw refusal('runs-here', { workflow: nameOf(workflow) });
    checkVersion(`The agent ${nameOf(workflow)}`, agent.version, version);
    return agent;
  }
}
