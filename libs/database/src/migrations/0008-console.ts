export default /* sql */ `
-- Without a member, they stand for the admin token. Their hash then depends on it, so they end when it is replaced.
alter table sessions alter member_id drop not null;
alter table one_time_codes alter member_id drop not null;

alter table deployments add isolated boolean not null default true;

create table chat_apps (
  id integer generated always as identity primary key,
  tenant_id integer not null references tenants,
  name text not null,
  workflow_id integer not null references workflows on delete cascade
);
create index chat_apps_tenant on chat_apps (tenant_id);

-- Sums for the console's charts. Each is kept in steps of several lengths.
create table tallies (
  step_seconds integer not null,
  at timestamptz not null,
  workflow_id integer not null references workflows on delete cascade,
  measure text not null,
  value float8 not null,
  primary key (step_seconds, at, workflow_id, measure)
) with (fillfactor = 80);

-- It finds a few failures among many tasks, and costs one that completes nothing.
create index tasks_uncompleted on tasks (workflow_id, settled_as, id) where settled_as <> 'completed';
`;
