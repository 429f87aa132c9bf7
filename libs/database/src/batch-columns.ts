import { type RawBuilder, sql } from 'kysely';

type SqlType = 'bigint' | 'bool' | 'float8' | 'int' | 'json' | 'jsonb' | 'text' | 'uuid';

/** The value of a `json` or `jsonb` column is JSON text. */
type Column<Row> = [type: SqlType, valueOf: (row: Row) => unknown];

/** One array for each column, by the column's name. */
export type BatchValues = Record<string, unknown>;

const JSON_TYPE = 114;

/** A `json[]` in PostgreSQL's binary form. As text, each quote in it would be escaped here and unescaped there. */
function jsonArray(texts: unknown[]): Buffer {
  // One dimension, whether there are nulls (which the server finds out itself), the type, the length, the first index.
  const head = [1, 0, JSON_TYPE, texts.length, 1];
  let size = 4 * (head.length + texts.length);
  for (const text of texts) if (typeof text === 'string') size += Buffer.byteLength(text);
  const array = Buffer.allocUnsafe(size);
  let at = head.reduce((offset, number) => array.writeInt32BE(number, offset), 0);
  for (const text of texts) {
    const length = typeof text === 'string' ? array.write(text, at + 4) : -1;
    at = array.writeInt32BE(length, at) + Math.max(0, length);
  }
  return array;
}

/**
 * Many rows for one statement. They are sent as one array per column, which `unnest` turns back into rows. Each column
 * is declared once, with its name, type and value, and both the SQL and the parameters are derived from that.
 */
export class BatchColumns<Row> {
  private readonly columns: [name: string, Column<Row>][];

  /** `name` is the table's name in SQL, and the name under which a statement takes the result of `valuesOf`. */
  constructor(
    private readonly name: string,
    private readonly declared: Record<string, Column<Row>>,
  ) {
    this.columns = Object.entries(declared);
  }

  /** SQL for the array of one column. */
  array(column: string): string {
    const [type] = this.declared[column] ?? [];
    if (!type) throw new Error(`The batch "${this.name}" has no column ${column}.`);
    return `($${this.name}.${column}::${type}[])`;
  }

  /** SQL for `column` in the row whose `key` column equals `value`. Unlike a join, it leaves the planner no choice. */
  lookUp(column: string, key: string, value = key): string {
    return `${this.array(column)}[array_position(${this.array(key)}, ${value})]`;
  }

  /**
   * SQL for the rows as a table. `numbered` adds the column `position`, which counts from 1. `slice` takes only the
   * rows between two positions, such as `first : last`.
   */
  table({ numbered = false, slice = '' } = {}): string {
    const arrays = this.columns.map(([column]) => this.array(column) + (slice && `[${slice}]`));
    return `unnest(${arrays.join(', ')}) ${this.alias(numbered)}`;
  }

  valuesOf(rows: readonly Row[]): BatchValues {
    const values: BatchValues = {};
    for (const [column, [type, valueOf]] of this.columns) {
      const cells = rows.map((row) => valueOf(row));
      values[column] = type === 'json' ? jsonArray(cells) : cells;
    }
    return values;
  }

  /** The table together with its values, for a query that Kysely builds. */
  tableOf(rows: readonly Row[]): RawBuilder<unknown> {
    const values = this.valuesOf(rows);
    const arrays = this.columns.map(([column, [type]]) => sql`${values[column]}::${sql.raw(type)}[]`);
    return sql`unnest(${sql.join(arrays)}) ${sql.raw(this.alias(false))}`;
  }

  private alias(numbered: boolean): string {
    const names = this.columns.map(([column]) => column).join(', ');
    return numbered ? `with ordinality as ${this.name} (${names}, position)` : `as ${this.name} (${names})`;
  }
}
