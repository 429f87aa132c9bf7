import type { Executor } from '@moim/database';
import { sql } from 'kysely';

export interface RevisionFacts {
  workflowId: number;
  revision: number;
  digest: string;
  isDurable: boolean;
}

/** Those of these revisions that still exist. */
export async function readRevisionFacts(
  executor: Executor,
  wanted: Pick<RevisionFacts, 'workflowId' | 'revision'>[],
): Promise<RevisionFacts[]> {
  const [workflowIds, numbers] = [wanted.map((each) => each.workflowId), wanted.map((each) => each.revision)];
  const { rows } = await sql<Omit<RevisionFacts, 'isDurable'> & { manifest: { durable?: boolean } }>`
    select workflow_id as "workflowId", number as revision, digest, manifest from revisions
    where (workflow_id, number) in (select * from unnest(${workflowIds}::int[], ${numbers}::int[]))`.execute(
    executor,
  );
  return rows.map(({ manifest, ...row }) => ({ ...row, isDurable: manifest.durable === true }));
}
