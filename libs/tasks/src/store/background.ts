/** Where a task's turns have left work running, which must be stopped if the task fails or is canceled later. */
import type { Database, Statement } from '@moim/database';
import type { Claim } from './claim-row';

const NOTE: Statement<object> = {
  name: 'note background work',
  text: /* sql */ `
    update tasks set background_sandboxes = array_remove(background_sandboxes, $2) || $2::text where id = $1`,
};

export async function noteBackgroundWork(database: Database, { taskId, sandbox }: Claim): Promise<void> {
  await database.run(NOTE, [taskId, sandbox]);
}

const FIND: Statement<{ name: string }> = {
  name: 'find background work',
  text: /* sql */ `select unnest(background_sandboxes) as name from tasks where id = $1`,
};

export const findBackgroundWork = async (database: Database, taskId: string): Promise<string[]> =>
  (await database.run(FIND, [taskId])).map(({ name }) => name);
