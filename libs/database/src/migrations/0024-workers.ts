export default /* sql */ `
-- A worker's heartbeat. A worker of the previous release has none, so its work waits for its leases.
create table workers (
  id uuid primary key,
  seen_at timestamptz not null
);

-- The last worker with a heartbeat that has claimed the turn.
alter table turns add column worker_id uuid;
alter table held_turns add column worker_id uuid;
`;
