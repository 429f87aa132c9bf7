// These tables are written for every turn, so they have no foreign keys: each write keeps them consistent
// within its one statement.
export default /* sql */ `
-- Where a workflow's turns go. deployment_id is null while the workflow is stopped.
create table queues (
  workflow_id integer primary key,
  -- As tenant/name, so that whoever changes a task can say in telemetry whose it is.
  workflow_name text,
  deployment_id uuid,
  paused boolean not null default false,
  superseded uuid[] not null default '{}',
  concurrency integer not null,
  queue_timeout interval not null
);

create table tasks (
  id uuid primary key,
  tenant_id integer not null,
  workflow_id integer not null,
  caller text not null,
  conversation_id uuid not null,
  context_id json not null,
  dialect text not null,
  parent_task_id uuid,
  traceparent text,
  tracestate text,
  state text not null default 'submitted',
  turn integer not null default 1,
  last_seq integer not null default 1,
  bytes bigint not null,
  sandbox text,
  -- How far its turn has got at an external agent.
  remote json,
  -- It has, or has had, a push config.
  pushed boolean not null default false,
  created_at timestamptz not null default now(),
  -- The time of its status. An artifact does not move it.
  updated_at timestamptz not null default now(),
  -- These are indexed in place of state, so that only the end of a turn touches an index.
  interrupted_at timestamptz,
  settled_as text generated always as (case when state not in ('submitted', 'working') then state end) stored,
  settled_at timestamptz generated always as (case when state not in ('submitted', 'working') then updated_at end) stored
) with (fillfactor = 80);
create index tasks_workflow on tasks (workflow_id, id);
create index tasks_conversation on tasks (conversation_id, id);
create index tasks_interrupted on tasks (workflow_id, interrupted_at) where interrupted_at is not null;
create index tasks_settled on tasks (workflow_id, caller, settled_as, settled_at, id) where settled_as is not null;
-- It finds a few failures among many tasks, and costs one that completes nothing.
create index tasks_uncompleted on tasks (workflow_id, settled_as, id) where settled_as <> 'completed';
create index tasks_parent on tasks (parent_task_id) where parent_task_id is not null;

-- A task's content is the fold of its events.
create table task_events (
  task_id uuid not null,
  seq integer not null,
  event json not null,
  -- The state that it reports. Null on an artifact.
  state text,
  -- On a message of the task's history: its role and the start of its text.
  excerpt json,
  -- On a caller's message: what makes a retry of it the same message.
  message_key uuid,
  at timestamptz not null default now(),
  primary key (task_id, seq)
);
create index task_events_history on task_events (task_id, seq) where excerpt is not null;
create unique index task_events_message on task_events (message_key) where message_key is not null;
-- All that stays of an erased message is its key, as event 0 of no task, so that a retry does not run it again.
create index task_events_erased on task_events (at) where seq = 0;

-- A row lives from a message's acceptance to its turn's last commit. It is claimed while it has a fence.
create table turns (
  task_id uuid primary key,
  workflow_id integer not null,
  request json not null,
  queued_at timestamptz not null default now(),
  due_at timestamptz not null default now(),
  claims integer not null default 0,
  failures integer not null default 0,
  cancel_requested boolean not null default false,
  fence bigint,
  lease_until timestamptz,
  deployment_id uuid,
  sandbox text,
  boot_id text,
  -- How long workers have waited for this attempt, in thirds of a lease. Time without a worker does not count.
  ticks integer not null default 0,
  outputs integer not null default 0,
  output_bytes integer not null default 0,
  -- Moim has named the conversation for this turn's message. So it has no memory and no other message yet.
  opens_conversation boolean not null default false,
  -- It has read memory that has been erased since, and so may write none.
  forgetful boolean not null default false,
  -- What any worker needs to record it as one span, whichever of them began it.
  traceparent text,
  working_since timestamptz,
  claimed_at timestamptz
) with (fillfactor = 50, autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 2000, vacuum_truncate = false);
create index turns_waiting on turns (workflow_id, queued_at) where fence is null;
create index turns_claimed on turns (workflow_id) where fence is not null;
create sequence fences;

-- A conversation has a row once a turn has written its memory. Keys and values of memory are JSON texts.
create table conversations (
  id uuid primary key,
  workflow_id integer not null,
  memory jsonb not null,
  -- Each turn keeps to the limit on memory. This bounds what concurrent turns can add up to.
  most_bytes bigint not null,
  updated_at timestamptz not null default now(),
  constraint memory_is_bounded check (octet_length(memory::text) <= most_bytes)
);
create index conversations_workflow on conversations (workflow_id);

-- The links that tasks.parent_task_id does not hold: from a task that answered a sub-task which another had begun,
-- and to a deleted task whose own sub-tasks remain.
create table later_parents (
  parent_task_id uuid not null,
  task_id uuid not null,
  primary key (parent_task_id, task_id)
);
create index later_parents_task on later_parents (task_id);

-- What an erasure has still to remove, so that one which is cut off is taken up again.
create table doomed_tasks (
  erasure_id uuid not null,
  task_id uuid not null,
  primary key (erasure_id, task_id)
);

-- How many more turns a worker may claim, if it knows the workflow's routing as it is now. It is a function because
-- the count must be taken after the lock is won, and a plain statement would count in its earlier snapshot.
create function free_slots(workflow integer, serving uuid, replaced uuid[]) returns integer
language plpgsql volatile as $$
declare
  queue queues;
begin
  if not exists (select from turns where workflow_id = workflow and fence is null) then
    return 0;
  end if;
  select * into queue from queues where workflow_id = workflow for no key update;
  if queue.paused or queue.deployment_id is distinct from serving
    or not (queue.superseded @> replaced and queue.superseded <@ replaced) then
    return 0;
  end if;
  return greatest(0, queue.concurrency - (select count(*) from turns where workflow_id = workflow and fence is not null));
end $$;
`;
