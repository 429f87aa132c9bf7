/** The statements that move every push config to a new key. */
import { type Database, statement } from '@moim/database';

interface SealedConfig {
  id: string;
  workflowId: number;
  sealed: string;
}

const BEFORE_ALL_IDS = '00000000-0000-0000-0000-000000000000';

const READ_PAGE = statement<{ after: string }, SealedConfig>(
  'read sealed push configs',
  /* sql */ `
    select id, workflow_id as "workflowId", sealed from push_configs where id > $after order by id limit 100`,
);

export async function* pagesOfSealedConfigs(database: Database): AsyncGenerator<SealedConfig[]> {
  for (let after: string | undefined = BEFORE_ALL_IDS; after;) {
    const page: SealedConfig[] = await database.run(READ_PAGE, { after });
    yield page;
    after = page.at(-1)?.id;
  }
}

/** One row at a time, because a commit of events locks several configs in an order of its own. */
const REPLACE = statement<{ id: string; before: string; sealed: string }>(
  'reseal a push config',
  /* sql */ `update push_configs set sealed = $sealed where id = $id and sealed = $before`,
);

/** A config that its caller has set again meanwhile is left as it is. */
export async function replaceSealed(database: Database, config: SealedConfig, sealed: string): Promise<void> {
  await database.run(REPLACE, { id: config.id, before: config.sealed, sealed });
}
