/** The row by which a restore is noticed. Migration 0014 has the rule. */
import type { Executor } from '@moim/database';
import { sql } from 'kysely';

/** A copy of the database, a recovery that no service has watched, commits that are gone, or `MOIM_RESTORE_ID`. */
export const RESTORE_SIGNS = ['copy', 'recovery', 'lost-commits', 'declared'] as const;

export interface Lineage {
  id: string;
  beat: number;
  status: 'open' | 'holding' | 'closed';
  sign: (typeof RESTORE_SIGNS)[number] | null;
  foundAt: Date | null;
  keptUntil: Date | null;
}

const COLUMNS = sql`id, beat::float8, status, sign, found_at as "foundAt", kept_until as "keptUntil"`;

function only(rows: Lineage[]): Lineage {
  if (!rows[0]) throw new Error('the table lineage has lost its row');
  return rows[0];
}

export const readLineage = async (executor: Executor): Promise<Lineage> =>
  only((await sql<Lineage>`select ${COLUMNS} from lineage`.execute(executor)).rows);

export async function checkLineage(
  executor: Executor,
  witness: number,
  restoreId?: string,
): Promise<Lineage> {
  const query = sql<Lineage>`select ${COLUMNS} from check_lineage(${witness}, ${restoreId ?? null}, true)`;
  return only((await query.execute(executor)).rows);
}

/** Undefined unless it was closed. */
export async function openLineage(transaction: Executor): Promise<Lineage | undefined> {
  const query = sql<Lineage>`update lineage set status = 'open' where status = 'closed' returning ${COLUMNS}`;
  return (await query.execute(transaction)).rows[0];
}

/** The latest restore, for the one caller that gets to write its audit entry. */
export async function claimAudit(transaction: Executor): Promise<Lineage | undefined> {
  const query = sql<Lineage>`
    update lineage set is_audited = true where not is_audited and status <> 'holding' returning ${COLUMNS}`;
  return (await query.execute(transaction)).rows[0];
}
