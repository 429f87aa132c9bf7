import { Database } from '@moim/database';
import {
  findWorkflows,
  listTwins,
  listWorkflows,
  lockWorkflow,
  refusal,
  RegistryError,
  resealSecrets,
  Vault,
} from '@moim/registry';
import { findOtherKeys, SETTINGS } from '@moim/service';
import { PushConfigs } from '@moim/tasks';
import { Inject, Injectable } from '@nestjs/common';
import type { Actor } from '../access/actor';
import { ApprovalWebhooks } from '../approvals/approval-webhooks';
import { eventAt, record } from '../audit/audit-log';
import type { AdminSettings } from '../settings';
import { SigningKeys } from '../signing-keys/signing-keys';

/** Moves what is stored under a previous key to the current one, and says when the previous one can go. */
@Injectable()
export class Resealing {
  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
    private readonly vault: Vault,
    private readonly pushConfigs: PushConfigs,
    private readonly approvalWebhooks: ApprovalWebhooks,
    private readonly signingKeys: SigningKeys,
  ) {}

  async run(actor: Actor) {
    const { MOIM_PREVIOUS_ENCRYPTION_KEY, MOIM_PREVIOUS_SERVICE_KEY } = this.settings;
    await this.refuseIfKeysDiffer();
    const secrets = await this.resealSecrets(actor);
    secrets.unreadable.push(...(await this.approvalWebhooks.reseal()));
    const unreadableWebhooks = MOIM_PREVIOUS_SERVICE_KEY ? await this.resealWebhooks() : [];
    const ofEvidence = MOIM_PREVIOUS_ENCRYPTION_KEY ? await this.signingKeys.reseal('evidence') : [];
    const ofTokens = MOIM_PREVIOUS_SERVICE_KEY ? await this.signingKeys.reseal('tokens') : [];
    // A process that was cut off from PostgreSQL may have come back meanwhile.
    await this.refuseIfKeysDiffer();

    const unneededKeys: string[] = [];
    if (MOIM_PREVIOUS_ENCRYPTION_KEY && secrets.unreadable.length + ofEvidence.length === 0)
      unneededKeys.push('MOIM_PREVIOUS_ENCRYPTION_KEY');
    if (MOIM_PREVIOUS_SERVICE_KEY && unreadableWebhooks.length + ofTokens.length === 0)
      unneededKeys.push('MOIM_PREVIOUS_SERVICE_KEY');
    return {
      ...secrets,
      unreadableWebhooks,
      unreadableSigningKeys: [...ofEvidence, ...ofTokens],
      unneededKeys,
    };
  }

  /** What such a process wrote after the reseal would be lost with the previous key. */
  private async refuseIfKeysDiffer(): Promise<void> {
    const others = await findOtherKeys(this.database, this.settings);
    if (others.length === 0) return;
    const causes = others.map(
      ({ service, setting }) => `a process of ${service} runs with another ${setting}`,
    );
    throw refusal('too-early-to-reseal', { causes: causes.join(', and ') });
  }

  private async resealSecrets(actor: Actor) {
    const outcome = { resealed: 0, unreadable: new Array<string>() };
    for (const { id, tenant, name } of await listWorkflows(this.database.queries, actor.tenants)) {
      try {
        await this.database.transaction(async (transaction) => {
          await lockWorkflow(transaction, id);
          for (const each of [{ id }, ...(await listTwins(transaction, [id]))])
            await resealSecrets(transaction, this.vault, each.id);
          await record(transaction, actor, eventAt({ tenant, name }, 'secret.reseal'));
        });
        outcome.resealed++;
      } catch (error) {
        if (!(error instanceof RegistryError)) throw error;
        if (error.reason.code !== 'no-workflow') outcome.unreadable.push(`${tenant}/${name}`);
      }
    }
    return outcome;
  }

  /** Returns the workflows that have a webhook which neither key opens. */
  private async resealWebhooks(): Promise<string[]> {
    const workflows = await findWorkflows(this.database.queries, await this.pushConfigs.reseal());
    return [...workflows.values()].map(({ tenant, name }) => `${tenant}/${name}`).sort();
  }
}
