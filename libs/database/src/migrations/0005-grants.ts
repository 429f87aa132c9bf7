export default /* sql */ `
-- A workflow with test_of is a hidden twin, which runs one revision of that workflow until test_until.
alter table workflows add test_of integer, add test_until timestamptz, add keys_changed_at timestamptz;

alter table deployments
  drop constraint deployments_reason_check,
  add constraint deployments_reason_check check (reason in ('deploy', 'rollback', 'secrets', 'upgrade', 'keys'));

-- A request names its callee, which need not exist. Only a granted one is tied to a workflow.
create table grants (
  id uuid primary key,
  caller_id integer not null references workflows on delete cascade,
  callee_tenant text not null,
  callee_name text not null,
  callee_id integer references workflows on delete cascade,
  state text not null default 'requested' check (state in ('requested', 'granted', 'refused', 'revoked')),
  version integer not null default nextval('versions'),
  requested_at timestamptz not null default now(),
  decided_at timestamptz,
  unique (caller_id, callee_tenant, callee_name),
  check ((state = 'granted') = (callee_id is not null))
);
create index grants_callee on grants (callee_tenant);

-- A key holds while its grant keeps this version and its deployment lives.
create table grant_keys (
  token_hash text primary key,
  grant_id uuid not null references grants on delete cascade,
  grant_version integer not null,
  deployment_id uuid not null references deployments on delete cascade,
  caller text not null
);
create index grant_keys_grant on grant_keys (grant_id);
create index grant_keys_deployment on grant_keys (deployment_id);

-- The workflow has a card, keys and a queue, but its turns go to an agent that runs elsewhere.
create table external_agents (
  workflow_id integer primary key references workflows on delete cascade,
  settings json not null,
  endpoint json not null,
  version integer not null default nextval('versions'),
  card_problem json,
  call_problem json,
  checked_at timestamptz not null default now(),
  check_after timestamptz not null
);

-- How far its turn has got at an external agent.
alter table tasks add remote json;

alter table cards add tags text[] not null default '{}';

alter table queues add paused boolean not null default false;

create or replace function free_slots(workflow integer, serving uuid, draining uuid[]) returns integer
language plpgsql volatile as $$
declare
  queue queues;
begin
  if not exists (select from turns where workflow_id = workflow and fence is null) then
    return 0;
  end if;
  select * into queue from queues where workflow_id = workflow for no key update;
  if queue.paused or queue.deployment_id is distinct from serving
    or not (queue.superseded @> draining and queue.superseded <@ draining) then
    return 0;
  end if;
  return greatest(0, queue.concurrency - (select count(*) from turns where workflow_id = workflow and fence is not null));
end $$;
`;
