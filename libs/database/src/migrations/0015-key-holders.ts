export default /* sql */ `
-- A process that reaches PostgreSQL through a pooler, and so is not listed in pg_stat_activity.
create table key_holders (
  id uuid primary key,
  -- The service, and the fingerprints of its keys.
  name text not null,
  seen_at timestamptz not null
);
`;
