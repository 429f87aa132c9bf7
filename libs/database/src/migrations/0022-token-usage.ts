export default /* sql */ `
-- Both are null until the task calls a model. The first has an entry for each model. The second is the turn, the claim
-- and the output of the last call that has been counted.
alter table tasks add column token_usage jsonb, add column tokens_counted_to integer[];

-- A workflow is here by its name and without a foreign key, so what it has spent stays its tenant's when it is deleted.
create table token_tallies (
  step_seconds integer not null,
  at timestamptz not null,
  tenant_id integer not null,
  tallied_workflow text not null,
  model text not null,
  calls bigint not null,
  input_tokens bigint not null,
  cache_read_tokens bigint not null,
  cache_write_tokens bigint not null,
  output_tokens bigint not null,
  primary key (step_seconds, at, tenant_id, tallied_workflow, model)
) with (fillfactor = 80);
`;
