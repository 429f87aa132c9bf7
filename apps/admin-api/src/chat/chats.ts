import { Database, type Executor } from '@moim/database';
import {
  findCard,
  findWorkflows,
  listCardsOf,
  lockQuotas,
  nameOf,
  refusal,
  type Tenant,
} from '@moim/registry';
import { Injectable } from '@nestjs/common';
import type { Actor } from '../access/actor';
import { record } from '../audit/audit-log';
import { type ChatApp, deleteChatApp, insertChatApp, listChatApps } from './chat-apps';
import type { ChatAppView } from './chat.schema';

const MOST_APPS = 200;
const MOST_EXAMPLES = 6;

/** Those whose workflow has been deleted are left out. */
async function viewsOf(executor: Executor, apps: ChatApp[]): Promise<(ChatApp & ChatAppView)[]> {
  const ids = apps.map(({ workflowId }) => workflowId);
  const [workflows, cards] = [await findWorkflows(executor, ids), await listCardsOf(executor, ids)];
  return apps.flatMap((app) => {
    const workflow = workflows.get(app.workflowId);
    if (!workflow) return [];
    const card = cards.find(({ workflowId }) => workflowId === app.workflowId);
    const agent = card && {
      ...card.profile,
      cardId: card.id,
      active: card.active,
      streams: card.profile.capabilities.streaming,
      examples: card.profile.skills.flatMap(({ examples = [] }) => examples).slice(0, MOST_EXAMPLES),
    };
    const place = { tenant: workflow.tenant, workflow: nameOf(workflow) };
    return { ...app, ...place, contextPrefix: `chat-${app.id}-`, agent: agent ?? null };
  });
}

@Injectable()
export class Chats {
  constructor(private readonly database: Database) {}

  async list(tenants: Tenant[], executor = this.database.queries) {
    return viewsOf(executor, await listChatApps(executor, tenants));
  }

  async get(tenant: Tenant, id: number) {
    const app = (await this.list([tenant])).find((each) => each.id === id);
    if (!app) throw refusal('no-chat-app');
    return app;
  }

  create(actor: Actor, tenant: Tenant, name: string, cardId: number) {
    return this.database.transaction(async (transaction) => {
      await lockQuotas(transaction, tenant);
      const card = await findCard(transaction, cardId);
      if (card?.tenantId !== tenant.id) throw refusal('no-such-card', { tenant: tenant.name }).at('cardId');
      const others = await this.list([tenant], transaction);
      if (others.some((other) => other.name === name))
        throw refusal('chat-app-taken', { tenant: tenant.name }).at('name');
      if (others.length >= MOST_APPS) throw refusal('too-many-chat-apps', { most: MOST_APPS });

      const app = await insertChatApp(transaction, {
        tenantId: tenant.id,
        name,
        workflowId: card.workflowId,
      });
      const details = { agent: card.workflow };
      await record(transaction, actor, { action: 'chat.create', tenant: tenant.name, target: name, details });
      return (await viewsOf(transaction, [app]))[0];
    });
  }

  async delete(actor: Actor, tenant: Tenant, id: number) {
    const app = await this.get(tenant, id);
    await this.database.transaction(async (transaction) => {
      await deleteChatApp(transaction, id);
      await record(transaction, actor, { action: 'chat.delete', tenant: tenant.name, target: app.name });
    });
    return app;
  }
}
