/** Tokens by workflow and model, in the same steps of time as the other tallies. Unlike those, they are exact. */
import { BatchColumns, type Executor } from '@moim/database';
import { sql } from 'kysely';
import { byFewModels, type ModelCounts } from '../token-counts';
import { KEPT, type Range } from './measures';
import { startOf } from './store';

/** Of one workflow, in the longest step. Each worker can overshoot it by one batch. */
const MOST_MODELS = 32;
const LONGEST_STEP = Math.max(...KEPT.keys());

const ADDED = new BatchColumns<ModelCounts>('added', {
  model: ['text', (each) => each.model],
  calls: ['bigint', (each) => each.calls],
  input_tokens: ['bigint', (each) => each.inputTokens],
  cache_read_tokens: ['bigint', (each) => each.cacheReadTokens],
  cache_write_tokens: ['bigint', (each) => each.cacheWriteTokens],
  output_tokens: ['bigint', (each) => each.outputTokens],
});

/** `workflow` is its `tenant/name`. A test run's twin counts as the workflow that it tests. */
export async function tallyTokens(
  transaction: Executor,
  owner: { tenantId: number; workflow: string },
  added: ModelCounts[],
): Promise<void> {
  const { tenantId } = owner;
  const workflow = owner.workflow.replace(/@\d+$/, '');
  const known = await sql<{ model: string }>`
    select model from token_tallies
    where step_seconds = ${LONGEST_STEP} and at = ${startOf(sql`${LONGEST_STEP}`)} and tenant_id = ${tenantId}
      and tallied_workflow = ${workflow}`.execute(transaction);
  const names = known.rows.map(({ model }) => model);
  // In the order of the key, so that two workers do not deadlock.
  await sql`
    insert into token_tallies as sums (step_seconds, at, tenant_id, tallied_workflow, model, calls, input_tokens,
      cache_read_tokens, cache_write_tokens, output_tokens)
    select step, ${startOf(sql`step`)}, ${tenantId}::int, ${workflow}::text, added.*
    from unnest(${[...KEPT.keys()]}::int[]) step, ${ADDED.tableOf(byFewModels(added, MOST_MODELS, names))}
    order by step, model
    on conflict (step_seconds, at, tenant_id, tallied_workflow, model) do update
    set calls = sums.calls + excluded.calls, input_tokens = sums.input_tokens + excluded.input_tokens,
        cache_read_tokens = sums.cache_read_tokens + excluded.cache_read_tokens,
        cache_write_tokens = sums.cache_write_tokens + excluded.cache_write_tokens,
        output_tokens = sums.output_tokens + excluded.output_tokens`.execute(transaction);
}

export interface TokenTally extends ModelCounts {
  tenantId: number;
  workflow: string;
}

/** The sums of the range for each workflow and model. Like a chart's, the range ends with the step that is running. */
export async function readTokenTallies(
  executor: Executor,
  { tenantIds, workflow }: { tenantIds: number[]; workflow?: string },
  { step, seconds }: Range,
): Promise<{ since: Date; tallies: TokenTally[] }> {
  const { since } = await executor
    .selectNoFrom(sql<Date>`${startOf(sql`${step}`)} - ${seconds - step} * interval '1 second'`.as('since'))
    .executeTakeFirstOrThrow();
  const { rows } = await sql<TokenTally>`
    select tenant_id as "tenantId", tallied_workflow as workflow, model, sum(calls)::float8 as calls,
      sum(input_tokens)::float8 as "inputTokens", sum(cache_read_tokens)::float8 as "cacheReadTokens",
      sum(cache_write_tokens)::float8 as "cacheWriteTokens", sum(output_tokens)::float8 as "outputTokens"
    from token_tallies
    where step_seconds = ${step} and at >= ${since} and tenant_id = any(${tenantIds})
      ${workflow === undefined ? sql`` : sql`and tallied_workflow = ${workflow}`}
    group by 1, 2, 3 order by 2, 3`.execute(executor);
  return { since, tallies: rows };
}
