export default /* sql */ `
-- The release before can neither continue nor undo a durable run, and would let a held task pay again.
create trigger forbid_rollback after insert on runs for each row
  execute function forbid_rollback('0027-runs-in-use-breaking');
create trigger forbid_rollback after insert on holds for each row
  execute function forbid_rollback('0027-holds-in-use-breaking');
`;
