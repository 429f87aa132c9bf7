export default /* sql */ `
create table tenants (
  id integer generated always as identity primary key,
  name text not null unique,
  quotas jsonb not null default '{}',
  quotas_version integer not null default 0,
  stored_bytes bigint not null default 0,
  measured_at timestamptz,
  measure_after timestamptz not null default now(),
  created_at timestamptz not null default now()
);
insert into tenants (name) values ('default');

-- A removed member keeps the row, so that the name, and the tasks that were sent under it, go to nobody else.
create table members (
  id integer generated always as identity primary key,
  name text not null unique,
  administrator boolean not null default false,
  password_hash text,
  -- The issuer and its subject, as a JSON list.
  oidc_identity text unique,
  -- The next sign-in at the identity provider under this name takes the account.
  linkable boolean not null default false,
  -- As the identity provider named them at the latest sign-in.
  groups text[] not null default '{}',
  created_at timestamptz not null default now(),
  removed_at timestamptz
);

-- Without a member, a session or a code stands for the admin token. Its hash then depends on that, and ends with it.
create table sessions (
  id uuid primary key,
  member_id integer references members,
  token_hash text not null unique,
  address text not null,
  created_at timestamptz not null default now(),
  expires_at timestamptz not null
);
create index sessions_member on sessions (member_id);

create table one_time_codes (
  code_hash text primary key,
  purpose text not null,
  member_id integer references members,
  expires_at timestamptz not null
);

-- Things that people edit take their versions from here, so one that is removed and made again never has an old one.
create sequence versions as integer;

-- The subject is member:NAME or group:NAME.
create table role_bindings (
  tenant_id integer not null references tenants,
  subject text not null,
  role text not null,
  added text[] not null,
  withheld text[] not null,
  version integer not null default nextval('versions'),
  primary key (tenant_id, subject)
);
create index role_bindings_subject on role_bindings (subject);

create table tokens (
  id uuid primary key,
  tenant_id integer not null references tenants,
  name text not null,
  token_hash text not null unique,
  permissions text[] not null,
  created_by text not null,
  created_at timestamptz not null default now(),
  expires_at timestamptz not null,
  revoked_at timestamptz
);
create index tokens_tenant on tokens (tenant_id);

create table audit_log (
  id bigint generated always as identity primary key,
  at timestamptz not null default clock_timestamp(),
  actor text not null,
  -- The id of the session or the token.
  credential uuid,
  address text not null,
  action text not null,
  tenant text,
  target text not null,
  details json not null
);
create index audit_log_tenant on audit_log (tenant, id);

create function refuse_change() returns trigger language plpgsql as $$
begin
  raise exception '% is append-only', tg_table_name;
end $$;

create trigger append_only before update or delete or truncate on audit_log
for each statement execute function refuse_change();
`;
