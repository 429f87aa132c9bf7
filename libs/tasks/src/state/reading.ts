/** Reads a conversation's state in pages: the items that a hosted agent keeps, such as its messages. */
import type { Database } from '@moim/database';
import { sql } from 'kysely';

export interface StateItem {
  id: string;
  /** Items with the same key form a list. */
  key: string;
  /** A JSON text. */
  content: string;
}

interface Paging {
  /** The id of the last item on the page before. */
  after?: string;
  /** A page ends with the item that takes it past this size. */
  mostBytes: number;
}

export interface StateView {
  conversationId: string;
  workflowId: number;
  version: string;
}

/** Each task reads one version for as long as its run lasts. Undefined once that has ended. */
export async function beginReadingState(database: Database, taskId: string): Promise<StateView | undefined> {
  const { rows } = await sql<StateView>`
    select conversation as "conversationId", workflow as "workflowId", its_version::text as version
    from begin_reading_state(${taskId}) where conversation is not null`.execute(database.queries);
  return rows[0];
}

const MOST_ITEMS = 1000;

/** Without a `version` it reads the latest. `bytes` is the size of the whole latest one. */
export async function readStateItems(
  database: Database,
  conversationId: string,
  { after = '0', mostBytes, version }: Paging & { version?: string },
): Promise<{ items: StateItem[]; bytes: number; next: string | undefined }> {
  const isInVersion =
    version === undefined
      ? sql`dropped_in is null`
      : sql`added_in <= ${version} and (dropped_in is null or dropped_in > ${version})`;
  // The first item that does not fit is read without its content, and shows that there is another page.
  const { rows } = await sql<Omit<StateItem, 'content'> & { content: string | null; total: number }>`
    select id::text, key, case when ahead < ${mostBytes} and place <= ${MOST_ITEMS} then content end as content,
      (select bytes::float8 from states where id = ${conversationId}) as total
    from (
      select id, key, content, sum(bytes) over earlier - bytes as ahead, row_number() over earlier as place
      from state_items where state_id = ${conversationId} and id > ${after} and ${isInVersion}
      window earlier as (order by id) order by id limit ${MOST_ITEMS + 1}
    ) items order by items.id`.execute(database.queries);
  const items = rows.flatMap(({ id, key, content }) => (content === null ? [] : [{ id, key, content }]));
  return {
    items,
    bytes: rows[0]?.total ?? 0,
    next: items.length < rows.length ? items.at(-1)?.id : undefined,
  };
}
