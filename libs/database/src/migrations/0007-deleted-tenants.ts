export default /* sql */ `
-- A deleted tenant keeps its row, so that no other team gets its name, and with it its audit log and its callers' tasks.
alter table tenants add column tenant_deleted_at timestamptz;
`;
