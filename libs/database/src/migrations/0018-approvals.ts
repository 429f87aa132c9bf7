export default /* sql */ `
-- A durable run's request for people's approval. Its title and its details are in the journal, and nowhere else.
create table approvals (
  id uuid primary key default gen_random_uuid(),
  task_id uuid not null references tasks on delete cascade,
  tenant_id integer not null,
  workflow_id integer not null,
  -- Its entry in the journal, and the position of that entry's event "started".
  run integer not null,
  key text not null,
  started_position bigint not null,
  -- The SHA-256 of that event's value.
  digest text not null,
  -- member:NAME or group:NAME, and how many of them must approve.
  deciders text not null,
  needed integer not null,
  -- Who has asked, and so cannot decide: the members who have sent a message to its task or to one above, and the customer.
  requesters text[] not null,
  requesting_customer uuid not null,
  requested_at timestamptz not null default now(),
  expires_at timestamptz not null,
  -- It may be null for a while after the request has expired or its task has begun to stop.
  outcome text check (outcome in ('approved', 'refused', 'expired', 'withdrawn')),
  closed_at timestamptz,
  -- When its tenant's webhook is tried next. Null once that has taken the announcement.
  announce_at timestamptz default now(),
  announce_attempts integer not null default 0,
  unique (task_id, run, key)
);
create index approvals_open on approvals (deciders, requested_at, id) where outcome is null;
create index approvals_deciders on approvals (deciders, requested_at, id);
create index approvals_unannounced on approvals (tenant_id, announce_at) where outcome is null and announce_at is not null;

create table approval_decisions (
  approval_id uuid not null references approvals on delete cascade,
  member text not null,
  decision text not null check (decision in ('approve', 'refuse')),
  comment text not null,
  decided_at timestamptz not null,
  primary key (approval_id, member)
);

create table approval_webhooks (
  tenant_id integer primary key references tenants on delete cascade,
  -- Its URL and its signing secret.
  sealed text not null,
  origin text not null,
  -- Of the latest attempt. The problem is null if it has worked.
  attempted_at timestamptz,
  problem text
);

alter table tasks
  -- The members among the callers of the tasks that have led to it. Those tasks may be deleted before it is.
  add column members_above text[],
  -- The latest question that a master's step has read.
  add column seen_seq integer;

-- When the identity provider has last named the member's groups.
alter table members add column groups_read_at timestamptz;

-- The request exists from the commit that journals it. The value is [title, details, by, count, nonce].
create function open_approval() returns trigger
language plpgsql as $$
begin
  if (select count(*) from approvals where task_id = new.task_id) >= 1000 then
    raise check_violation using message = 'a task has too many approvals';
  end if;
  insert into approvals (task_id, tenant_id, workflow_id, run, key, started_position, digest, deciders, needed,
                         requesters, requesting_customer, expires_at)
  select id, tenant_id, workflow_id, new.run, new.key, new.position, encode(sha256(convert_to(new.value, 'UTF8')), 'hex'),
    new.value::json->>2, (new.value::json->>3)::integer, array(
      with recursive above (task) as (
        select new.task_id
        union select parent from above, lateral (
          select parent_task_id from tasks where id = task
          union all select parent_task_id from later_parents where task_id = task offset 0) parents (parent)
      )
      select distinct sender
      from above, lateral (select unnest(array_append(members_above, caller)) from tasks where id = task offset 0) senders (sender)
      where starts_with(sender, 'member:')),
    customer_id, to_timestamp((new.facts->>'until')::float8 / 1000)
  from tasks where id = new.task_id
  on conflict do nothing;
  return null;
end $$;
create trigger open_approval after insert on journal for each row
  when (new.event = 'started' and starts_with(new.key, 'approval ')) execute function open_approval();

-- For a request that nobody waits for any more, and that people have not decided.
create function close_approval() returns trigger
language plpgsql as $$
begin
  update approvals set outcome = case when expires_at <= now() then 'expired' else 'withdrawn' end,
    closed_at = least(expires_at, now())
  where task_id = new.task_id and run = new.run and key = new.key and outcome is null;
  return null;
end $$;
create trigger close_approval after insert on journal for each row
  when (new.event in ('done', 'failed', 'abandoned') and starts_with(new.key, 'approval ')) execute function close_approval();

create function close_approvals_of_run() returns trigger
language plpgsql as $$
begin
  update approvals set outcome = case when expires_at <= now() then 'expired' else 'withdrawn' end,
    closed_at = least(expires_at, now())
  where task_id = old.task_id and outcome is null;
  return null;
end $$;
create trigger close_approvals after delete on runs for each row execute function close_approvals_of_run();

-- For an answer that a gateway of release 0.1.0 takes during an upgrade, which knows no durable runs. Without its
-- run's revision the turn would begin the steps again, and repeat their effects.
create function join_open_run() returns trigger
language plpgsql as $$
begin
  select revision into new.run_revision from runs where task_id = new.task_id for share;
  if found and (exists (select from approvals where task_id = new.task_id and outcome is null) or has_approval_below(new.task_id, now())) then
    raise check_violation using message = 'a task that waits for an approval takes no message';
  end if;
  return new;
end $$;
create trigger join_open_run before insert on turns for each row
  when (new.turn_conversation_id is null and new.run_revision is null) execute function join_open_run();

-- Whether a task below this one has had a request open at any time since then.
create function has_approval_below(task uuid, since timestamptz) returns boolean
language plpgsql stable as $$
begin
  return exists (
    with recursive below (sub_task) as (
      select task
      union select child from below, lateral (
        select id from tasks where parent_task_id = sub_task
        union all select task_id from later_parents where parent_task_id = sub_task offset 0) children (child)
    )
    select from below, lateral (select * from approvals where task_id = sub_task offset 0) approval
    where sub_task <> task and coalesce(closed_at, expires_at) > since);
end $$;
`;
