/** How far a task has got at an external agent. With it another worker can follow the turn without sending it again. */
import type { Database, Statement } from '@moim/database';
import { isTaskId } from '../scope';
import type { Claim } from './claim-row';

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

export interface RemoteTies {
  own: RemoteTask | null;
  /** Of the conversation's latest task that has reached the agent. */
  neighbour: RemoteTask | null;
  /** Of the tasks that the message refers to, if they are the same caller's. */
  references: RemoteTask[];
}

// The ids are the agent's, and the `json` operators refuse some strings that JSON can carry.
const READ_TIES: Statement<RemoteTies> = {
  name: 'read the ties to an external agent',
  text: /* sql */ `
    select remote as own,
      (select remote from tasks where conversation_id = task.conversation_id and remote::text like '%"contextId":%'
       order by id desc limit 1) as neighbour,
      array(select remote from (select * from tasks where id = any($2::uuid[]) offset 0) referred
            where workflow_id = task.workflow_id and caller = task.caller and remote is not null) as references
    from tasks task where id = $1`,
};

export async function readRemoteTies(database: Database, taskId: string, referenceTaskIds: string[]) {
  return (await database.run(READ_TIES, [taskId, referenceTaskIds.filter(isTaskId)]))[0];
}

const WRITE: Statement<object> = {
  name: 'record progress at an external agent',
  text: /* sql */ `
    update tasks set remote = $3
    where id = (select task_id from turns where task_id = $1 and fence + 0 = $2 for update) returning id`,
};

/** False when the claim no longer holds. */
export const writeRemoteTask = async (
  database: Database,
  claim: Claim,
  remote: RemoteTask,
): Promise<boolean> =>
  (await database.run(WRITE, [claim.taskId, claim.fence, JSON.stringify(remote)])).length > 0;
