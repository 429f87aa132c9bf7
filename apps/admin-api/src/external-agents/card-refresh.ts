import { Database } from '@moim/database';
import {
  claimCardChecks,
  CREDENTIAL,
  type ExternalAgent,
  findExternalAgent,
  listCardsOf,
  lockWorkflow,
  publishCard,
  readSecrets,
  readWorkflowName,
  refusal,
  RegistryChanges,
  RegistryError,
  reportCardCheck,
  Vault,
} from '@moim/registry';
import { logRetried, Routine, SETTINGS } from '@moim/service';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { AdminSettings } from '../settings';
import { CardReader, profileOf, type RemoteCard, unusableCard } from './card-reader';

const AT_ONCE = 16;

/** Keeps external agents' cards current. One that cannot be read leaves the last good one, and the agent unhealthy. */
@Injectable()
export class CardRefresh implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly routine = new Routine("refreshing external agents' cards", () => this.refreshDue());

  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
    private readonly vault: Vault,
    private readonly reader: CardReader,
    private readonly changes: RegistryChanges,
  ) {}

  onApplicationBootstrap(): void {
    this.routine.every(Math.min(10_000, this.settings.MOIM_EXTERNAL_CARD_INTERVAL));
  }

  /** Not awaited: a card may be slow, and a check that is cut off is due again later. */
  onModuleDestroy(): void {
    void this.routine.stop();
  }

  async refresh(workflowId: number): Promise<void> {
    const agent = await findExternalAgent(this.database.queries, workflowId);
    if (!agent) throw refusal('not-external');
    try {
      await this.publish(agent, await this.read(agent));
    } catch (error) {
      if (!(error instanceof RegistryError)) throw error;
      await reportCardCheck(this.database.queries, agent, error.message);
    }
  }

  private async refreshDue(): Promise<void> {
    const due = await claimCardChecks(
      this.database.queries,
      AT_ONCE,
      this.settings.MOIM_EXTERNAL_CARD_INTERVAL,
    );
    await Promise.all(due.map((id) => this.refresh(id).catch(logRetried('refreshing a card'))));
    if (due.length === AT_ONCE) this.routine.request();
  }

  /** Whoever can change the card must not be able to send the credential and callers' messages somewhere else. */
  private async read({ workflowId, settings, endpoint }: ExternalAgent): Promise<RemoteCard> {
    const secrets = await readSecrets(this.database.queries, this.vault, workflowId);
    const workflow = await readWorkflowName(this.database.queries, workflowId);
    const card = await this.reader.read(workflow, settings, secrets[CREDENTIAL]);
    const { origin } = new URL(card.endpoint.url);
    if (origin === new URL(endpoint.url).origin) return card;
    throw unusableCard(
      `now names another server, ${origin}. Calls go to the old one until you register the agent again`,
    );
  }

  private async publish(agent: ExternalAgent, card: RemoteCard): Promise<void> {
    const isChanged = await this.database.transaction(async (transaction) => {
      const workflow = await lockWorkflow(transaction, agent.workflowId);
      if (!(await reportCardCheck(transaction, agent, card.endpoint))) return false;
      const [published] = await listCardsOf(transaction, [workflow.id]);
      const profile = profileOf(workflow, card);
      if (!published?.active || JSON.stringify(published.profile) === JSON.stringify(profile)) return false;
      await publishCard(transaction, workflow.id, profile, agent.settings.listed);
      return true;
    });
    if (isChanged) this.changes.announce(agent.workflowId);
  }
}
