import { type Executor, now } from '@moim/database';
import type { AgentProfile } from '@moim/protocol';
import { sql } from 'kysely';
import type { Users } from './manifest';
import { STORAGE_COLUMNS, type StorageUse } from './storage';
import { registry } from './tables';
import { NAME_COLUMN } from './workflows';

/** Plain JSON, because it travels between services. */
export interface Card extends StorageUse {
  id: number;
  workflowId: number;
  tenantId: number;
  /** As `tenant/name`. */
  workflow: string;
  profile: AgentProfile;
  users: Users | null;
  active: boolean;
  listed: boolean;
  updatedAtMs: number;
}

export interface CardSearch {
  text: string;
  tag?: string;
  /** Their unlisted and stopped agents are found too. */
  ownTenantIds?: number[];
  /** A card id: only later cards are listed. */
  after: number;
  limit: number;
}

const searchable = (text: string) =>
  text.toWellFormed().normalize('NFKC').toLowerCase().replaceAll('\0', ' ');

/** Korean writes a compound with or without its spaces, so 잔액조회 must find 잔액 조회. */
const withCompoundsJoined = (text: string) =>
  text.replace(/(?<=\p{Script=Hangul})[ _·-]+(?=\p{Script=Hangul})/gu, '');

const cards = (executor: Executor) =>
  registry(executor)
    .selectFrom('cards')
    .innerJoin('workflows', 'workflows.id', 'cards.workflow_id')
    .innerJoin('tenants', 'tenants.id', 'workflows.tenant_id')
    .select(['cards.id', 'workflow_id as workflowId', 'tenant_id as tenantId', 'profile', 'active', 'listed'])
    .select(['users', NAME_COLUMN, ...STORAGE_COLUMNS])
    .select(sql<number>`(extract(epoch from updated_at) * 1000)::float8`.as('updatedAtMs'))
    .where('exposed', '=', true)
    .where('deleted_at', 'is', null);

export const findCard = (executor: Executor, id: number): Promise<Card | undefined> =>
  cards(executor).where('cards.id', '=', id).executeTakeFirst();

export const findCardByName = (
  executor: Executor,
  tenant: string,
  workflow: string,
): Promise<Card | undefined> =>
  cards(executor)
    .where('tenants.name', '=', tenant)
    .where('workflows.name', '=', workflow)
    .executeTakeFirst();

export const listCardsOf = (executor: Executor, workflowIds: number[]): Promise<Card[]> =>
  cards(executor)
    .where((where) => where('workflow_id', '=', where.fn.any(where.val(workflowIds))))
    .execute();

/** Active, listed cards that hold every word of the text, and have the tag on a skill. */
export function searchCards(executor: Executor, search: CardSearch): Promise<Card[]> {
  const { text, tag, ownTenantIds = [], after, limit } = search;
  const words = searchable(text).split(/\s+/).map(withCompoundsJoined);
  return cards(executor)
    .where(sql<boolean>`(active and listed or tenant_id = any(${ownTenantIds}))`)
    .where(sql<boolean>`tags @> ${tag ? [withCompoundsJoined(searchable(tag))] : []}`)
    .where('cards.id', '>', after)
    .where(
      sql<boolean>`not exists (select from unnest(${words}::text[]) word where strpos(search_text, word) = 0)`,
    )
    .orderBy('cards.id')
    .limit(limit)
    .execute();
}

const cardOf = (transaction: Executor, workflowId: number) =>
  registry(transaction).updateTable('cards').where('workflow_id', '=', workflowId);

/** A workflow's card keeps its id for ever. It needs the workflow's lock. */
export async function publishCard(
  transaction: Executor,
  workflowId: number,
  profile: AgentProfile,
  listed: boolean,
) {
  const skills = profile.skills.flatMap((skill) => [skill.id, skill.name, skill.description, ...skill.tags]);
  const card = {
    profile: JSON.stringify(profile),
    search_text: withCompoundsJoined(
      searchable([profile.name, profile.workflow, profile.description, ...skills].join('\n')),
    ),
    tags: profile.skills.flatMap(({ tags }) => tags).map((tag) => withCompoundsJoined(searchable(tag))),
    exposed: true,
    active: true,
    listed,
    updated_at: now,
  };
  const { numUpdatedRows } = await cardOf(transaction, workflowId).set(card).executeTakeFirst();
  if (numUpdatedRows > 0) return;
  await registry(transaction)
    .insertInto('cards')
    .values({ workflow_id: workflowId, ...card })
    .execute();
}

/** For a revision without `a2a`: the card is gone for callers, and returns under its id if a later one has it. */
export async function withdrawCard(transaction: Executor, workflowId: number): Promise<void> {
  await cardOf(transaction, workflowId).set({ exposed: false, active: false }).execute();
}

export async function deactivateCard(transaction: Executor, workflowId: number): Promise<void> {
  await cardOf(transaction, workflowId).set({ active: false }).execute();
}
