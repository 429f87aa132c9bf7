export default /* sql */ `
-- The hash of the key with which the deployment's sandboxes prove themselves to the egress proxy.
alter table deployments add column egress_key_hash text;
`;
