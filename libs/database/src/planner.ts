/**
 * SQL that steers PostgreSQL's planner, which takes no hints. A prepared statement keeps its first plan, and that plan
 * is often made while the tables are empty, when every way to the rows looks equally cheap. These fragments leave only
 * the way that stays cheap. `libs/tasks/src/store/plans.test.ts` fails if one is missing where it is needed.
 */
import { type RawBuilder, sql } from 'kysely';

/**
 * Ends a subquery that must run as it is written. Without it the planner flattens the subquery into the outer query,
 * and may then join in another order, or use the index of an outer condition.
 */
export const NO_FLATTENING = 'offset 0';

/**
 * A number's column, spelt so that no index matches it. The rows are then found through another condition's index.
 * Null becomes 0. The usual `column + 0` is not enough: from it the planner still infers that the column is not null,
 * and may read all of a partial index with that condition.
 */
export const unindexed = (column: string): string => `coalesce(${column}, 0)`;

/**
 * For `key = anyOf(query)`, which means `key in (query)`. The query runs once, and its result is looked up in the key's
 * index. With `in`, the planner may choose a join that reads the whole table.
 */
export const anyOf = (query: string): string => `any(array(${query}))`;

/** The same, for a query that Kysely builds. */
export const anyOfQuery = (query: RawBuilder<unknown>): RawBuilder<unknown> => sql`any(array(${query}))`;

/** To later versions it is a comment. */
const onlyOn16 = (text: string): string => `/* on 16: ${text} */`;

/** A statement as this version of PostgreSQL should get it. */
export const textFor = (major: number, text: string): string =>
  major === 16 ? text.replaceAll(/\/\* on 16: (.*?) \*\//g, '$1') : text;

/**
 * Means `rows`, in a join with `id = rows.key and id = any(…)`. While the table is small, PostgreSQL 16 would read, for
 * each row, all of an index that has `id` as its second column. Here it takes the rows for a thousand times as many, and
 * so looks the whole list up once, in the primary key.
 */
export const drivingBatch = (rows: string): string =>
  `${onlyOn16('(select batch.* from')} ${rows} ${onlyOn16(`batch, generate_series(1, (select 1)) ${NO_FLATTENING})`)}`;

/**
 * Means `exists (select from <rows>)`, and looks in the index once for each outer row. With `exists`, the planner may
 * read all of the inner table into a hash.
 */
export const hasRow = (rows: string): string => `((select true from ${rows} limit 1) is not null)`;
