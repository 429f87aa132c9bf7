export default /* sql */ `
-- A worker of release 0.1.0 takes over any turn whose lease has run out. It knows no phase "stopping", and would end a
-- canceled task as failed. So a takeover that does not read the column "ending" passes over such a turn. After a
-- rollback no other worker will come, so that lasts only for as long as an upgrade may take.
create function skip_stopping_turn() returns trigger
language plpgsql as $$
begin
  if current_query() !~ '\\mending\\M' and now() - interval '15 minutes' < greatest(
    old.queued_at, (select timestamp::timestamptz from kysely_migration where name = '0026-stopping-guard')
  ) then
    return null;
  end if;
  return new;
end $$;
create trigger skip_stopping_turn before update of fence on turns for each row
  when (old.ending is not null and new.ending is not null and new.fence > old.fence)
  execute function skip_stopping_turn();
`;
