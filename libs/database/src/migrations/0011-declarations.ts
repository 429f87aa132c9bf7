export default /* sql */ `
-- Which source has declared an object. A tenant's name is never used again, and a claim is made before its object.
create table claims (
  tenant text not null,
  kind text not null,
  name text not null,
  source text not null,
  -- The metadata.name of the declaration.
  document text not null,
  deletion_policy text not null,
  -- The source has let go of the object, and may take it back.
  released boolean not null default false,
  -- A keyed hash of what was last declared, and whether the object has come to match it.
  fingerprint text not null,
  settled boolean not null default false,
  secret_names text[] not null default '{}',
  -- The latest rollout of what was last declared, and how many there have been.
  deployment_id uuid,
  attempts integer not null default 0,
  primary key (tenant, kind, name)
);
create index claims_source on claims (source);

-- The Kubernetes namespaces that act as an owner of a tenant.
create table namespace_bindings (
  namespace text primary key,
  tenant text not null
);

-- At most one row: the admin-api that runs the controller.
create table controller_lease (
  singleton boolean primary key default true check (singleton),
  holder uuid not null,
  held_until timestamptz not null
);
`;
