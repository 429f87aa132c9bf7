import { formatRoughSize } from '@moim/service/units';
import type { Command } from 'commander';
import { progress, result, table } from '../output';
import { answerOf, connect, waitWithoutLimit } from '../platform/admin-api';

async function check({ deleteStrays = false }: { deleteStrays?: boolean }): Promise<void> {
  await waitWithoutLimit();
  const api = await connect();
  const { stores } = await answerOf(api.POST('/api/admin/store/check', { body: { deleteStrays } }));
  const shown = table(
    stores,
    {
      STORE: ({ store }) => store,
      BLOBS: ({ blobs }) => blobs,
      SIZE: ({ bytes }) => formatRoughSize(bytes),
      MISSING: ({ missing }) => missing,
      [deleteStrays ? 'STRAYS DELETED' : 'STRAYS']: ({ strays }) => strays,
    },
    '',
  );
  result({ stores }, shown);
  const missing = stores.flatMap(({ missingIds }) => missingIds);
  if (missing.length === 0) return;
  progress(
    `moim: Blobs are missing. Restore them from the bucket's backup. Among them are:\n${missing.join('\n')}`,
  );
  process.exitCode = 1;
}

export function addStoreCommands(program: Command): void {
  program
    .command('store')
    .description('look after the blob store')
    .command('check')
    .description(
      'compare the blob store with the database, as after a restore. It fails if a blob is missing',
    )
    .option('--delete-strays', 'delete the blobs that the database knows nothing of')
    .action(check);
}
