/** What the statements on the path of every turn are made of. */

/** A named statement, which each connection plans once. `Row` is what it returns. */
export interface Statement<Row> {
  name: string;
  text: string;
  row?: Row;
}

/**
 * A statement with parts that not every batch needs. PostgreSQL sets up all of a plan at each run, which for a small
 * batch costs more than its rows do. So each combination of parts is a statement of its own.
 */
export function variants<Row, Part extends string>(
  name: string,
  text: (has: Record<Part, boolean>) => string,
) {
  const made = new Map<string, Statement<Row>>();
  return (has: Record<Part, boolean>): Statement<Row> => {
    const key = Object.values(has).map(Number).join('');
    const statement = made.get(key) ?? { name: `${name} ${key}`, text: text(has) };
    made.set(key, statement);
    return statement;
  };
}

/** Turns rows into one array per column, the form that `unnest` takes. */
export const columns = <Row>(rows: readonly Row[], ...cells: ((row: Row) => unknown)[]): unknown[][] =>
  cells.map((cell) => rows.map(cell));

const JSON_TYPE = 114;

/** A `json[]` parameter in PostgreSQL's binary form. As text, each quote in it would be escaped here and unescaped there. */
export function jsonArray(texts: readonly (string | null | undefined)[]): Buffer {
  // One dimension, whether there are nulls (which the server finds out itself), the type, the length, the first index.
  const head = [1, 0, JSON_TYPE, texts.length, 1];
  const size = texts.reduce((sum, text) => sum + 4 + (text ? Buffer.byteLength(text) : 0), 4 * head.length);
  const array = Buffer.allocUnsafe(size);
  let at = head.reduce((offset, number) => array.writeInt32BE(number, offset), 0);
  for (const text of texts) {
    const length = text ? array.write(text, at + 4) : 0;
    at = array.writeInt32BE(text ? length : -1, at) + length;
  }
  return array;
}
