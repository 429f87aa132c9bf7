/** The migrations' functions spell out the phases' conditions themselves. These tests hold them to the same rules. */
import { randomUUID } from 'node:crypto';
import { Database, migrate } from '@moim/database';
import { useSharedPlatform } from '@moim/testing';
import { sql } from 'kysely';
import { routeQueue } from './queues';
import { hasPhase, inPhase, IS_LEASED, PHASE, tasksWithTurns, TURN_PHASES } from './turn-phases';

const moim = useSharedPlatform();

/** A turn in each phase, and what it means for its conversation and for a new sub-task of its task. */
const EXAMPLES = {
  waiting: { columns: `claims = 0`, holdsConversation: false, subTaskRefusal: null },
  suspended: {
    columns: `claims = 1, is_suspended = true, must_rejoin = true`,
    holdsConversation: false,
    subTaskRefusal: null,
  },
  running: { columns: `claims = 1, fence = 1`, holdsConversation: true, subTaskRefusal: null },
  stopping: {
    columns: `claims = 1, fence = 1, ending = '{}'`,
    holdsConversation: true,
    subTaskRefusal: 'ended',
  },
};

const PHASES = Object.keys(TURN_PHASES);
const SLOTS = 10;

let database: Database;
const rows = async (text: string): Promise<any[]> => (await sql.raw(text).execute(database.queries)).rows;

beforeAll(async () => {
  const url = await moim.createDatabase(`test_${randomUUID().slice(0, 8)}`);
  await migrate(url);
  database = new Database(url, 1, () => undefined);
});
afterAll(() => database.close());

async function addTurn(workflowId: number, columns: string) {
  const id = randomUUID();
  await rows(`
    insert into tasks (id, tenant_id, workflow_id, caller, conversation_id, context_id, dialect, bytes)
    values ('${id}', 1, ${workflowId}, 'key:a', '${id}', '""', '1.0', 0);
    insert into turns (task_id, workflow_id, request) values ('${id}', ${workflowId}, '{}');
    update turns set ${columns} where task_id = '${id}'`);
  return id;
}

test('every phase has an example here', () => {
  expect(Object.keys(EXAMPLES)).toEqual(PHASES);
});

test.each(PHASES)('a %s turn is in that phase alone, and the database treats it so', async (phase) => {
  const { columns, holdsConversation, subTaskRefusal } = EXAMPLES[phase];
  const { isLeased } = TURN_PHASES[phase];
  const [workflowId, deploymentId] = [PHASES.indexOf(phase) + 1, randomUUID()];
  await routeQueue(database.queries, workflowId, {
    workflow: `default/${phase}`,
    serving: { destination: { kind: 'sandbox', deploymentId }, concurrency: SLOTS, queueTimeoutMs: 1000 },
    superseded: [],
  });
  const id = await addTurn(workflowId, columns);
  // Slots are counted only while some turn wants one.
  await addTurn(workflowId, EXAMPLES.waiting.columns);

  const matching = (condition) => `array[${PHASES.map(condition).join(', ')}]`;
  const [found] = await rows(`
    select ${PHASE} as phase, ${matching((each) => inPhase(each))} as by_index, ${matching((each) => hasPhase(each))} as by_key,
      ${IS_LEASED} as is_leased, task_id in (${tasksWithTurns(`${workflowId}`)}) as is_listed,
      free_slots(workflow_id, '${deploymentId}', '{}') as free_slots,
      task_id in (select conversation from begun_turns(workflow_id)) as holds_conversation,
      (check_parent(task_id, gen_random_uuid())).refusal
    from turns where task_id = '${id}'`);
  const onlyThis = PHASES.map((each) => each === phase);
  expect(found).toEqual({
    phase,
    by_index: onlyThis,
    by_key: onlyThis,
    is_leased: isLeased,
    is_listed: true,
    free_slots: phase === 'running' ? SLOTS - 1 : SLOTS,
    holds_conversation: holdsConversation,
    refusal: subTaskRefusal,
  });
});
