import { stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readJson, writePrivateJson } from '../platform/run-file';

interface Original {
  changedAt: string;
  restoreId?: string;
}

/**
 * A copy of the data folder looks like the original to PostgreSQL. But no copy keeps the time at which a file's inode
 * was changed. So that time, of a file that is never touched, tells a copy, and serves as its `MOIM_RESTORE_ID`.
 */
export async function restoreIdOf(dataDir: string): Promise<string | undefined> {
  const [mark, record] = [join(dataDir, 'original.mark'), join(dataDir, 'original.json')];
  await writeFile(mark, '', { flag: 'a' });
  const changedAt = String((await stat(mark, { bigint: true })).ctimeNs);
  const known = await readJson<Original>(record);
  if (known?.changedAt === changedAt) return known.restoreId;
  const restoreId = known && `copy-${changedAt}`;
  await writePrivateJson(record, { changedAt, restoreId } satisfies Original);
  return restoreId;
}
