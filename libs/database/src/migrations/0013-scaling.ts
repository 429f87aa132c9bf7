export default /* sql */ `
-- The manifest's sandbox.maxReplicas, which its keeper reports beside ready_sandboxes. Null for a fixed number.
alter table deployments add column max_replicas integer;
`;
