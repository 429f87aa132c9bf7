export default /* sql */ `
-- The schedules of each workflow's serving revision. A stopped workflow has none.
create table schedules (
  workflow_id integer not null references workflows on delete cascade,
  name text not null,
  cron text not null,
  timezone text not null,
  text text not null,
  next_at timestamptz not null,
  last_task_id uuid,
  primary key (workflow_id, name)
);
create index schedules_due on schedules (next_at);
`;
