// Columns that hold users' text are `json`: unlike `text` and `jsonb`, it keeps U+0000 and lone surrogates.
export default /* sql */ `
-- Workflows and cards count together, so that one's id is never mistaken for the other's.
create sequence public_ids as integer;

create table workflows (
  id integer primary key default nextval('public_ids'),
  tenant_id integer not null references tenants,
  name text not null,
  -- The MCP tools of the revision that serves, or last did.
  tools json not null default '[]',
  -- Set on a hidden twin, which runs one revision of that workflow until test_until.
  test_of integer,
  test_until timestamptz,
  keys_changed_at timestamptz,
  created_at timestamptz not null default now(),
  deleted_at timestamptz
);
create unique index workflows_name on workflows (tenant_id, name) where deleted_at is null;

create table revisions (
  workflow_id integer not null references workflows on delete cascade,
  number integer not null,
  digest text not null,
  manifest json not null,
  files json not null,
  requirements_lock text,
  created_at timestamptz not null default now(),
  primary key (workflow_id, number)
);

create table secrets (
  workflow_id integer not null references workflows on delete cascade,
  name text not null,
  sealed text not null,
  updated_at timestamptz not null default now(),
  primary key (workflow_id, name)
);

create table deployments (
  id uuid primary key,
  workflow_id integer not null references workflows on delete cascade,
  revision integer not null,
  reason text not null check (reason in ('deploy', 'rollback', 'secrets', 'upgrade', 'keys')),
  state text not null default 'pending'
    check (state in ('pending', 'ready', 'active', 'draining', 'closing', 'retired', 'failed')),
  sealed_secrets text,
  progress text not null default 'queued',
  problem json,
  ready_sandboxes integer not null default 0,
  addresses json not null default '{}',
  isolated boolean not null default true,
  asleep boolean not null default false,
  failed_starts integer not null default 0,
  next_start_at timestamptz not null default now(),
  keeper text,
  kept_until timestamptz,
  created_at timestamptz not null default clock_timestamp(),
  activated_at timestamptz,
  drain_until timestamptz,
  foreign key (workflow_id, revision) references revisions on delete cascade
);
create index deployments_workflow on deployments (workflow_id, created_at);
create index deployments_live on deployments (workflow_id) where state not in ('retired', 'failed');
create unique index deployments_one_active on deployments (workflow_id) where state = 'active';
create unique index deployments_one_rollout on deployments (workflow_id) where state in ('pending', 'ready');

create table cards (
  id integer primary key default nextval('public_ids'),
  workflow_id integer not null unique references workflows on delete cascade,
  profile json not null,
  search_text text not null,
  tags text[] not null default '{}',
  exposed boolean not null,
  active boolean not null,
  listed boolean not null,
  updated_at timestamptz not null default now()
);

create table auth_keys (
  id uuid primary key,
  workflow_id integer not null references workflows on delete cascade,
  caller text not null,
  token_hash text not null unique,
  token_hint text not null,
  expires_at timestamptz,
  allowed_ips text[] not null,
  rate_limit integer,
  created_at timestamptz not null default now(),
  revoked_at timestamptz
);
create index auth_keys_workflow on auth_keys (workflow_id);

create table workflow_logs (
  workflow_id integer not null,
  id bigint generated always as identity,
  revision integer not null,
  task_id uuid,
  trace_id text,
  level text not null,
  text json not null,
  at timestamptz not null default now(),
  primary key (workflow_id, id)
);
create index workflow_logs_task on workflow_logs (task_id) where task_id is not null;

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

create table chat_apps (
  id integer generated always as identity primary key,
  tenant_id integer not null references tenants,
  name text not null,
  workflow_id integer not null references workflows on delete cascade
);
create index chat_apps_tenant on chat_apps (tenant_id);
`;
