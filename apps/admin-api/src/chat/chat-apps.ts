/** The rows of chat apps: a name under which a tenant's members talk to one of its agents. */
import type { Executor } from '@moim/database';
import { type Generated, sql } from 'kysely';

interface ChatAppTable {
  id: Generated<number>;
  tenant_id: number;
  name: string;
  workflow_id: number;
}

export interface ChatApp {
  id: number;
  tenantId: number;
  name: string;
  workflowId: number;
}

const SHOWN = ['id', 'tenant_id as tenantId', 'name', 'workflow_id as workflowId'] as const;

const tables = (executor: Executor) => executor.$extendTables<{ chat_apps: ChatAppTable }>();

export const listChatApps = (executor: Executor, tenants: { id: number }[]): Promise<ChatApp[]> =>
  tables(executor)
    .selectFrom('chat_apps')
    .select(SHOWN)
    .where(sql<boolean>`tenant_id = any(${tenants.map(({ id }) => id)})`)
    .orderBy('name')
    .execute();

export const insertChatApp = (
  transaction: Executor,
  { tenantId, name, workflowId }: Omit<ChatApp, 'id'>,
): Promise<ChatApp> =>
  tables(transaction)
    .insertInto('chat_apps')
    .values({ tenant_id: tenantId, name, workflow_id: workflowId })
    .returning(SHOWN)
    .executeTakeFirstOrThrow();

export async function deleteChatApp(transaction: Executor, id: number): Promise<void> {
  await tables(transaction).deleteFrom('chat_apps').where('id', '=', id).execute();
}
