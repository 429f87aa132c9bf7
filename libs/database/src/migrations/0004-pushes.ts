export default /* sql */ `
-- A webhook's place in its task's events. It is owed those after acked_seq, up to last_seq.
create table push_configs (
  id uuid primary key,
  task_id uuid not null,
  workflow_id integer not null,
  dialect text not null,
  -- The config as its caller gave it, encrypted: a URL can be as secret as a token.
  sealed text not null,
  origin text not null,
  url_hash text not null,
  acked_seq integer not null,
  last_seq integer not null,
  -- This event is sent as the whole task.
  snapshot_seq integer,
  -- Failures of the event after acked_seq.
  attempts integer not null default 0,
  failing_since timestamptz,
  abandoned boolean not null default false,
  -- Null while nothing is to be sent. While a worker holds the fence, it is the end of that worker's lease.
  due_at timestamptz,
  fence bigint,
  created_at timestamptz not null default now()
);
create index push_configs_task on push_configs (task_id);
create index push_configs_due on push_configs (workflow_id, due_at) where due_at is not null;

create table push_attempts (
  config_id uuid not null references push_configs on delete cascade,
  id bigint generated always as identity,
  seq integer not null,
  attempt integer not null,
  at timestamptz not null default now(),
  duration_ms integer not null,
  status integer,
  -- Null when the webhook took the event.
  problem text,
  primary key (config_id, id)
);

-- Whichever statement adds events to a task owes them to its webhooks in the same transaction.
create function owe_pushes() returns trigger language plpgsql as $$
begin
  update push_configs
  set last_seq = new.last_seq, due_at = case when not abandoned then coalesce(due_at, now()) end
  where task_id = new.id;
  return null;
end $$;

create trigger owe_pushes after update on tasks
for each row when (new.pushed and new.last_seq > old.last_seq) execute function owe_pushes();
`;
