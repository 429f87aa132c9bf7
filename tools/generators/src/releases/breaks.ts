/** Finds what would break a program that was written against a release. */
import {
  type Body,
  type Command,
  type Interfaces,
  type OpenApi,
  type Operation,
  operationsOf,
  variablesOf,
} from '../interfaces';
import type { Schema } from '../json-schema';
import type { Outputs } from '../outputs/outputs';

/** A program sends an input, which must still be taken. It reads an output, which must still hold all that it did. */
type Side = 'input' | 'output';

const LEAST = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'] as const;
const MOST = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'] as const;

/** One of the forms that a schema allows. */
interface Alternative extends Schema {
  type?: string;
}

function alternativesOf({ anyOf, oneOf, nullable, ...own }: Schema): Alternative[] {
  const listed = (anyOf ?? oneOf)?.flatMap((each) => alternativesOf({ ...own, ...each }));
  return [
    ...(listed ?? [own.type].flat().map((type) => ({ ...own, type }))),
    ...(nullable ? [{ type: 'null' }] : []),
  ];
}

const holds = (wide?: string, narrow?: string) =>
  !wide || wide === narrow || (wide === 'number' && narrow === 'integer');
const valuesOf = (schema: Schema): unknown[] | undefined =>
  schema.enum ?? ('const' in schema ? [schema.const] : undefined);

function* narrowings(old: Schema, now: Schema): Generator<string> {
  const taken = valuesOf(now);
  if (taken && !valuesOf(old)?.every((value) => taken.includes(value))) yield 'takes fewer values';
  for (const bound of LEAST)
    if ((now[bound] ?? -Infinity) > (old[bound] ?? -Infinity)) yield `has a higher ${bound}`;
  for (const bound of MOST)
    if ((now[bound] ?? Infinity) < (old[bound] ?? Infinity)) yield `has a lower ${bound}`;
  for (const rule of ['pattern', 'format'] as const)
    if (now[rule] && now[rule] !== old[rule]) yield `has another ${rule}`;
  if ('default' in old && JSON.stringify(old.default) !== JSON.stringify(now.default))
    yield 'has another default';
  if (now.additionalProperties === false && old.additionalProperties !== false)
    yield 'refuses unknown fields';
}

function* losses(old: Schema, now: Schema): Generator<string> {
  if (valuesOf(old)?.some((value) => !valuesOf(now)?.includes(value))) yield 'has lost a value';
  if (old.format && now.format !== old.format) yield 'has another format';
}

function* compareAlternative(old: Alternative, now: Alternative, side: Side, at: string): Generator<string> {
  const [wide, narrow] = side === 'input' ? [now, old] : [old, now];
  if (!holds(wide.type, narrow.type)) {
    yield `${at} has another type`;
    return;
  }
  for (const how of (side === 'input' ? narrowings : losses)(old, now)) yield `${at} ${how}`;
  for (const name of wide.required ?? [])
    if (!narrow.required?.includes(name) && now.properties?.[name])
      yield `${at}.${name} ${side === 'input' ? 'is now required' : 'may now be absent'}`;
  for (const [name, field] of Object.entries(old.properties ?? {}))
    yield* compareSchemas(field, now.properties?.[name], side, `${at}.${name}`);
  for (const inner of ['items', 'additionalProperties', 'propertyNames'] as const) {
    const [before, after = true] = [old[inner], now[inner]];
    // The schema `true` allows anything, and `false` nothing.
    if (typeof before === 'object')
      yield* compareSchemas(before, after === true ? {} : after || undefined, side, `${at}[]`);
  }
}

/** Each form of an old input must fit a new one, and each form of a new output an old one. */
function compareSchemas(old: Schema, now: Schema | undefined, side: Side, at: string): string[] {
  if (!now) return [`${at} is gone`];
  const [olds, news] = [alternativesOf(old), alternativesOf(now)];
  const pairs =
    side === 'input'
      ? olds.map((one) => news.map((other) => [one, other] as const))
      : news.map((other) => olds.map((one) => [one, other] as const));
  return pairs.flatMap((candidates) => {
    const tries = candidates.map(([one, other]) => [...compareAlternative(one, other, side, at)]);
    return tries.toSorted((a, b) => a.length - b.length)[0] ?? [`${at} has another type`];
  });
}

/** Named things, such as parameters or variables, as the fields of one object. */
const asObject = (fields: { name: string; required?: boolean; schema: Schema }[]): Schema => ({
  properties: Object.fromEntries(fields.map(({ name, schema }) => [name, schema])),
  required: fields.filter(({ required }) => required).map(({ name }) => name),
});

/** What an operation takes and gives. */
function sidesOf({ parameters = [], requestBody, responses }: Operation) {
  const contents = (prefix: string, { content = {}, required = false }: Body = {}) =>
    Object.entries(content).map(([type, { schema = {} }]) => ({
      name: `${prefix}(${type})`,
      required,
      schema,
    }));
  return {
    input: asObject([
      ...parameters.map((each) => ({ ...each, name: `${each.in}.${each.name}` })),
      ...contents('body', requestBody),
    ]),
    output: asObject(
      Object.entries(responses).flatMap(([status, answer]) => [
        { name: status, schema: {} },
        ...contents(status, answer),
      ]),
    ),
  };
}

function* compareApis(old: OpenApi, now: OpenApi): Generator<string> {
  const current = new Map(operationsOf(now).map((operation) => [operation.route, operation]));
  for (const before of operationsOf(old)) {
    const { route } = before;
    const after = current.get(route);
    if (!after) {
      yield `${route} is gone`;
      continue;
    }
    // Generated clients name their functions by the id.
    for (const field of ['operationId', 'x-permission'] as const)
      if (before[field] !== after[field]) yield `${route} has another ${field}`;
    for (const side of ['input', 'output'] as const)
      yield* compareSchemas(sidesOf(before)[side], sidesOf(after)[side], side, route);
  }
}

/** A command's flags by name and its arguments by name and place. A flag's type is whether it takes a value. */
const inputsOf = ({ options, arguments: given }: Command) =>
  asObject([
    ...given.map(({ name, required }, place) => ({ name: `${name} at ${place + 1}`, required, schema: {} })),
    ...options.flatMap(({ names, flags, required, choices, default: usual }) => {
      const schema = {
        type: /[<[]/.exec(flags)?.[0] ?? 'switch',
        enum: choices,
        ...(usual !== undefined && { default: usual }),
      };
      return names.map((name) => ({ name, required, schema }));
    }),
  ]);

const variablesAsObject = (settings?: Schema) => settings && asObject(variablesOf(settings));

export function findBreaks(old: Interfaces, now: Interfaces): string[] {
  const byName = ({ commands }: Interfaces) =>
    new Map(
      commands.flatMap((each) => [each.name, ...each.aliases].map((name) => [name, inputsOf(each)] as const)),
    );
  const commands = byName(now);
  return [
    ...compareApis(old.openapi, now.openapi),
    ...[...byName(old)].flatMap(([name, inputs]) =>
      compareSchemas(inputs, commands.get(name), 'input', name),
    ),
    ...compareSchemas(old.manifest, now.manifest, 'input', 'moim.yaml'),
    ...Object.entries(old.settings).flatMap(([service, schema]) =>
      compareSchemas(
        asObject(variablesOf(schema)),
        variablesAsObject(now.settings[service]),
        'input',
        service,
      ),
    ),
  ];
}

/** Finds what would break a script that reads a command's `--json`. */
export const findOutputBreaks = (old: Outputs, now: Outputs): string[] => [
  ...new Set(
    Object.entries(old).flatMap(([command, schema]) =>
      compareSchemas(schema, now[command], 'output', `${command} --json`),
    ),
  ),
];
