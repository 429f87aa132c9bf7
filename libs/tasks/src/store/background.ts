/** Where a task's turns have left work running, which must be stopped if the task fails or is canceled later. */
import { type Database, statement } from '@moim/database';

const NOTE = statement<{ taskId: string; sandbox: string }>(
  'note background work',
  /* sql */ `
    update tasks set background_sandboxes = array_remove(background_sandboxes, $sandbox) || $sandbox::text where id = $taskId`,
);

export async function noteBackgroundWork(database: Database, taskId: string, sandbox: string): Promise<void> {
  await database.run(NOTE, { taskId, sandbox });
}

const FIND = statement<{ taskId: string }, { name: string }>(
  'find background work',
  /* sql */ `select unnest(background_sandboxes) as name from tasks where id = $taskId`,
);

export const findBackgroundWork = async (database: Database, taskId: string): Promise<string[]> =>
  (await database.run(FIND, { taskId })).map(({ name }) => name);
