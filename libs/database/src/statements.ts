/** Prepared statements, whose parameters have names: `where id = $taskId`. */

/** Each connection plans a statement once. `Values` is what it takes, by name, and `Row` is what it returns. */
export interface Statement<Values, Row = object> {
  name: string;
  /** As PostgreSQL gets it, with `$1` for the first of `parameters`. */
  text: string;
  parameters: Parameter[];
  /** Never set. It ties the two types to the statement. */
  signature?: (values: Values) => Row;
}

/** `$taskId`, or `$given.task_id` for a column of a batch. */
type Parameter = [name: string, column?: string];

const PARAMETER = /\$([a-z]\w*)(?:\.(\w+))?/gi;

const declared = new Map<string, Statement<never>>();

/** Every statement of the modules that have been loaded, so that a test can check the plan of each. */
export const listStatements = (): Statement<never>[] => [...declared.values()];

export function statement<Values extends object, Row extends object = object>(
  name: string,
  namedText: string,
): Statement<Values, Row> {
  if (declared.has(name)) throw new Error(`Two statements are named "${name}".`);
  const parameters: Parameter[] = [];
  const numbers = new Map<string, number>();
  const text = namedText.replace(PARAMETER, (spelling, parameter: string, column?: string) => {
    if (!numbers.has(spelling)) numbers.set(spelling, parameters.push([parameter, column]));
    return `$${numbers.get(spelling)}`;
  });
  const made = { name, text, parameters };
  declared.set(name, made);
  return made;
}

/**
 * A statement with optional parts. PostgreSQL sets up the whole plan at each run, and for a small batch that costs
 * more than the rows do. So each combination of parts is a statement of its own, and a batch runs only what it needs.
 */
export function variants<Values extends object, Row extends object, Part extends string>(
  name: string,
  parts: Part[],
  textWith: (has: Record<Part, boolean>) => string,
): (has: Record<Part, boolean>) => Statement<Values, Row> {
  const nameOf = (has: Record<Part, boolean>) => [name, ...parts.filter((part) => has[part])].join(' +');
  const variantWith = (has: Record<Part, boolean>) =>
    declared.get(nameOf(has)) ?? statement<never>(nameOf(has), textWith(has));
  // They are declared now, and not at their first use, so that `listStatements` has them all.
  for (let bits = 0; bits < 2 ** parts.length; bits++) {
    const entries = parts.map((part, index) => [part, (bits & (1 << index)) > 0]);
    variantWith(Object.fromEntries(entries) as Record<Part, boolean>);
  }
  return (has) => variantWith(has) as Statement<Values, Row>;
}

/** The values in the order of the statement's parameters. One that is missing would silently be null, so it throws. */
export function orderValues<Values extends object>(
  { name, parameters }: Statement<Values, unknown>,
  values: Values,
): unknown[] {
  const read = (from: object, key: string): unknown => {
    if (!(key in from)) throw new Error(`The statement "${name}" needs a value for ${key}.`);
    return Reflect.get(from, key);
  };
  return parameters.map(([parameter, column]) => {
    const value = read(values, parameter);
    return column === undefined ? value : read(value as object, column);
  });
}
