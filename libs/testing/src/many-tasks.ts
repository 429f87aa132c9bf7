import type { Agent } from './agent';
import type { Platform } from './platform';

/**
 * Copies a finished task's row, one for each second before it, which is quicker than running so many. The oldest three
 * have failed and are the caller `key:rare`'s. Unless they are asked for, they have no events.
 */
export async function plantTasks(
  moim: Platform,
  agent: Agent,
  count: number,
  { withEvents = false } = {},
): Promise<void> {
  const { id } = await agent.send('the pattern');
  await moim.sql(
    `insert into tasks (id, tenant_id, workflow_id, caller, conversation_id, context_id, dialect, state, bytes, last_seq,
                        created_at, updated_at)
     select (lpad(to_hex((extract(epoch from at) * 1000)::bigint), 12, '0') || '70008000' || lpad(to_hex(n), 12, '0'))::uuid,
       tenant_id, workflow_id, case when is_rare then 'key:rare' else caller end, gen_random_uuid(), context_id, dialect,
       case when is_rare then 'failed' else state end, 0, last_seq, at, at
     from tasks, generate_series(1, $2::int) n, lateral (select created_at - n * interval '1 second' as at, n > $2 - 3 as is_rare) own
     where id = $1`,
    [id, count],
  );
  if (withEvents) {
    await moim.sql(
      `insert into task_events (task_id, seq, event, state, excerpt, message_key, at)
       select id, seq, event, pattern.state, excerpt, case when seq = 1 then gen_random_uuid() end, created_at
       from (select id, created_at from tasks where workflow_id = $2 and id <> $1 order by id) copy,
         lateral (select * from task_events where task_id = $1 order by seq) pattern`,
      [id, agent.workflowId],
    );
  }
  await moim.sql('analyze tasks');
}
