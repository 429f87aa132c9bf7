/** How many turns of a workflow would run now, if it had slots for all. Its number of sandboxes follows this. */
import { type Database, statement } from '@moim/database';
import { milliseconds } from './fragments';
import { inPhase, KEEPS_CONVERSATION, leasedIn, waitingIn } from './turn-phases';

interface DemandValues {
  workflowId: number;
  /** The serving one. A durable run of another needs that revision's sandboxes. */
  revision: number;
  /** A turn that has waited less does not count. */
  waitedMs: number;
}

const CONVERSATION = 'coalesce(turn_conversation_id, task_id)';
const GROUP = 'coalesce(group_id, task_id)';

/** More sandboxes would not start a turn that is paused, or that waits behind another group of its conversation. */
const DEMAND = statement<DemandValues, { demand: number }>(
  'read the demand for slots',
  /* sql */ `
    with begun as materialized (
      select * from begun_turns($workflowId)
    ), startable as (
      select ${GROUP} = first_value(${GROUP}) over (partition by ${CONVERSATION} order by queued_at) as is_next
      from turns
      where ${waitingIn('$workflowId')} and due_at <= now() - ${milliseconds('$waitedMs')}
        and coalesce(run_revision, $revision) = $revision
        and not (select paused from queues where workflow_id = $workflowId)
        and (${KEEPS_CONVERSATION} or ${CONVERSATION} not in (select conversation from begun)
             or (${CONVERSATION}, group_id) in (select conversation, turn_group from begun))
    )
    select (select count(*)::int from turns where ${leasedIn('$workflowId')} and ${inPhase('running')})
      + (select count(*)::int from startable where is_next) as demand`,
);

export async function readDemand(database: Database, values: DemandValues): Promise<number> {
  const [row] = await database.run(DEMAND, values);
  return row?.demand ?? 0;
}
