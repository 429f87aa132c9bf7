/** Gives each test of the importing file a new database that no worker touches, with a queue for workflow 1. */
import { randomUUID } from 'node:crypto';
import { Database, migrate } from '@moim/database';
import { useSharedPlatform } from '@moim/testing';
import { sql } from 'kysely';
import { v7 as uuidV7 } from 'uuid';
import { encodeEvent } from '../events';
import { NO_CUSTOMER } from '../scope';
import { acceptMessages } from './accept';
import { claimTurns } from './claim';
import { claimOf } from './claim-row';
import { commitTurns } from './commit';
import { routeQueue } from './queues';
import { readTask } from './read';

export const moim = useSharedPlatform();
export const DAY = 86_400_000;
const scope = { tenantId: 1, workflowId: 1, caller: 'key:a', customerId: NO_CUSTOMER };
export const deploymentId = randomUUID();
export const offer = {
  kind: 'sandbox' as const,
  deploymentId,
  superseded: [],
  sandboxes: [{ name: 's', deploymentId, bootId: 'b' }],
};
export let url: string, database: Database;

export const open = () => new Database(url, 4, () => undefined);
export const rows = async (text: string): Promise<any[]> =>
  (await sql.raw(text).execute(database.queries)).rows;

beforeEach(async () => {
  url = await moim.createDatabase(`test_${randomUUID().slice(0, 8)}`);
  await migrate(url);
  database = open();
  await routeQueue(database.queries, 1, {
    workflow: 'default/one',
    serving: { destination: offer, concurrency: 1000, queueTimeoutMs: DAY },
    superseded: [],
  });
});
afterEach(() => database.close());

export const acceptance = (fields = {}) => ({
  scope,
  taskId: uuidV7(),
  afterSeq: 0,
  conversationId: randomUUID(),
  contextId: 'c',
  opensConversation: false,
  dialect: '1.0' as const,
  parentTaskId: undefined,
  trace: {},
  messageKey: randomUUID(),
  message: encodeEvent({
    kind: 'message',
    message: { messageId: 'm', role: 'ROLE_USER', parts: [{ text: 'hi' }] },
  }),
  request: '{}',
  bytes: 1,
  ...fields,
});

export async function claimed(count = 1, leaseMs = DAY, fields = () => ({})) {
  await acceptMessages(
    database,
    1,
    100_000,
    Array.from({ length: count }, () => acceptance(fields())),
  );
  return (await claimTurns(database, 1, offer, leaseMs)).rows.map((row) => claimOf(1, row));
}

export const change = (claim, state?, memory?) => ({
  claim,
  outputs: 1,
  events: [encodeEvent({ kind: 'status', state: state ?? 'working' })],
  next: state ? { kind: 'end', state } : { kind: 'continue' },
  memory,
});
export const commit = async (...args: Parameters<typeof change>) =>
  (await commitTurns(database, [change(...args)], DAY))[0];
export const recordOf = async ({ taskId }) => (await readTask(database, scope, taskId)).record;
