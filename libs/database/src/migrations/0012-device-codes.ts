export default /* sql */ `
-- A command line that waits for a member to sign it in.
create table device_codes (
  device_code_hash text primary key,
  user_code_hash text not null unique,
  -- What the command line calls its machine. Nothing proves it.
  machine text not null,
  address text not null,
  -- The session that has approved it. When that ends, so does the approval.
  approved_by uuid references sessions on delete cascade,
  denied boolean not null default false,
  polled_at timestamptz,
  created_at timestamptz not null default now(),
  expires_at timestamptz not null
);

-- The session that has approved this one, the one that has approved that, and so on. They may have ended.
alter table sessions add column approvers uuid[] not null default '{}';

alter table members
  -- The next sign-in of this subject of the identity provider takes the account.
  add column awaited_subject text unique,
  -- Why the groups of the latest sign-in may be incomplete.
  add column groups_problem text;
`;
