export default /* sql */ `
-- It has a partition for each day in UTC, named as spans_20261231.
create table spans (
  id bigint not null,
  received_at timestamptz not null default now(),
  trace_id uuid not null,
  span_id text collate "C" not null,
  parent_id text collate "C",
  -- The task that it is shown and erased with, and that task's workflow.
  task_id uuid,
  workflow_id integer,
  -- It is a message to an agent, which should answer with a span of its own.
  is_message boolean not null,
  span json not null
) partition by range (received_at);
create sequence span_ids;
create index spans_id on spans (id);
-- A caller may use one trace id for ever, so a span's children are never looked for in its whole trace.
create index spans_trace on spans (trace_id, parent_id);
create index spans_task on spans (task_id) where task_id is not null;

-- One row: how far the scheduled audit has got, so that each span is counted by one replica.
create table span_audit (last_id bigint not null);
insert into span_audit values (0);

-- Sums for the console's charts. Each is kept in steps of several lengths.
create table tallies (
  step_seconds integer not null,
  at timestamptz not null,
  workflow_id integer not null references workflows on delete cascade,
  measure text not null,
  value float8 not null,
  primary key (step_seconds, at, workflow_id, measure)
) with (fillfactor = 80);
`;
