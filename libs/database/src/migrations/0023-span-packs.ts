export default /* sql */ `
-- Beside its own span, a row may hold a pack of others that have its trace and its task. Their ids stand apart, for
-- erasure. Such a row uses up one number of span_ids for each of its spans, and its id is the first.
alter table spans add column pack json, add column packed_ids text[] collate "C";
`;
