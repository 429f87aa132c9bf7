/** How far a task has got at an external agent. With it another worker can follow the turn without sending it again. */
import { type Database, NO_FLATTENING, statement } from '@moim/database';
import { isTaskId } from '../scope';
import type { Claim } from './claim-row';
import { hasFence } from './turn-phases';

export interface RemoteTask {
  /** The latest turn whose message may have left. */
  turn: number;
  /** The origin at which these ids mean something. */
  server: string;
  taskId?: string;
  contextId?: string;
  /** The status with which it last asked for input. */
  question?: { messageId?: string; timestamp?: string };
}

/** The tasks at the external agent that a turn's message has to do with. */
export interface RelatedRemoteTasks {
  own: RemoteTask | null;
  /** Of the conversation's latest task that has reached the agent. */
  neighbour: RemoteTask | null;
  /** Of the tasks that the message refers to, if they are the same caller's and customer's. */
  references: RemoteTask[];
}

// The ids are the agent's, and the `json` operators refuse some strings that JSON can carry.
const READ_RELATED = statement<{ taskId: string; referredIds: string[] }, RelatedRemoteTasks>(
  'read the related tasks at an external agent',
  /* sql */ `
    select remote as own,
      (select remote from tasks where conversation_id = task.conversation_id and remote::text like '%"contextId":%'
       order by id desc limit 1) as neighbour,
      array(select remote from (select * from tasks where id = any($referredIds::uuid[]) ${NO_FLATTENING}) referred
            where workflow_id = task.workflow_id and caller = task.caller and customer_id = task.customer_id
              and remote is not null) as references
    from tasks task where id = $taskId`,
);

export async function readRelatedRemoteTasks(database: Database, taskId: string, referenceTaskIds: string[]) {
  return (await database.run(READ_RELATED, { taskId, referredIds: referenceTaskIds.filter(isTaskId) }))[0];
}

const WRITE = statement<{ taskId: string; fence: number; remote: string }>(
  'record progress at an external agent',
  /* sql */ `
    update tasks set remote = $remote
    where id = (select task_id from turns where task_id = $taskId and ${hasFence('$fence')} for update) returning id`,
);

/** False when the claim no longer holds. */
export const writeRemoteTask = async (
  database: Database,
  { taskId, fence }: Claim,
  remote: RemoteTask,
): Promise<boolean> =>
  (await database.run(WRITE, { taskId, fence, remote: JSON.stringify(remote) })).length > 0;
