export default /* sql */ `
-- Who may vouch for customers.
create table issuers (
  name text primary key,
  -- As its tokens' "iss" spells it.
  url text not null unique,
  audiences text[] not null,
  -- Where its metadata was found.
  metadata_url text not null,
  -- Its public keys, so that a gateway which starts while the issuer is away knows them too.
  keys json not null,
  keys_read_at timestamptz not null,
  -- Why the latest try to read them has failed.
  problem json,
  check_after timestamptz not null,
  version integer not null default nextval('versions'),
  created_at timestamptz not null default now()
);

-- The release before would show all of a key's customers to each of them, so it must not start once there can be any.
create function forbid_rollback() returns trigger
language plpgsql as $$
begin
  insert into kysely_migration values (tg_argv[0], now()::text) on conflict do nothing;
  return null;
end $$;
create trigger forbid_rollback after insert on issuers execute function forbid_rollback('0017-issuers-in-use-breaking');

-- The "users" of its serving revision.
alter table workflows add column users json;

alter table tasks
  -- A salted hash of the issuer's URL and the subject. All zeros for a task without a customer, so that "=" finds those too.
  add column customer_id uuid not null default '00000000-0000-0000-0000-000000000000',
  -- Who that is. Null unless its workflow, and each one above it, lists the issuer.
  add column customer json;

-- One key may have millions of customers, so a list of tasks must not read through the others'.
drop index tasks_settled;
create index tasks_settled on tasks (workflow_id, caller, customer_id, settled_as, settled_at, id) where settled_as is not null;
create index tasks_customer on tasks (customer_id, id) where customer_id <> '00000000-0000-0000-0000-000000000000';

alter table files add column uploader_customer_id uuid not null default '00000000-0000-0000-0000-000000000000';
`;
