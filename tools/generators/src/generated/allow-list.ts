/** The telemetry contract as processors of the OpenTelemetry Collector, in its language OTTL. */
import {
  type Attribute,
  ATTRIBUTES,
  EVENT_NAMES,
  METRICS,
  MODEL_NAME,
  MODEL_OPERATIONS,
  MOST_IN_A_LIST,
  OTHER,
  PUBLIC_RESOURCE,
  RESOURCE,
  SPAN_NAMES,
} from '@moim/telemetry';
import { stringify } from 'yaml';

const ALL: Attribute[] = Object.values(ATTRIBUTES);
const LABELS = [
  ...new Set(Object.values(METRICS).flatMap(({ labels }) => labels.map((key) => ATTRIBUTES[key]))),
];

/** The collector reads a single dollar sign as the start of a variable. */
const literal = (value: unknown) => JSON.stringify(value).replaceAll('$', () => '$$');
const anyOf = (values: readonly string[]) =>
  `(${values.map((each) => each.replace(/[.+]/g, '\\$&')).join('|')})`;
const isNoneOf = (path: string, values: readonly string[]) =>
  `not IsMatch(${path}, ${literal(`^${anyOf(values)}$`)})`;

function testOf({ form, list }: Attribute, value: string): string {
  if (form === 'integer') return `IsInt(${value})`;
  if (form === 'boolean') return `IsBool(${value})`;
  const one = form instanceof RegExp ? form.source.slice(1, -1) : anyOf(form);
  // A list is matched as its JSON.
  return `IsMatch(${value}, ${literal(list ? `^\\[("${one}",?){0,${MOST_IN_A_LIST}}\\]$` : `^${one}$`)})`;
}

const keepNames = (context: string, names: string[]) => `keep_keys(${context}.attributes, ${literal(names)})`;
const namesOf = (named: { name: string }[]) => named.map(({ name }) => name);

const keepValid = (context: string, attributes: Attribute[]) => ({
  context,
  conditions: [`Len(${context}.attributes) > 0`],
  statements: [
    keepNames(context, namesOf(attributes)),
    ...attributes.map((attribute) => {
      const value = `${context}.attributes["${attribute.name}"]`;
      return `delete_key(${context}.attributes, "${attribute.name}") where ${value} != nil and not ${testOf(attribute, value)}`;
    }),
  ],
});

const PROVIDER = [
  { context: 'resource', statements: [keepNames('resource', RESOURCE)] },
  {
    context: 'scope',
    statements: [
      keepNames('scope', []),
      `set(scope.name, "${OTHER}") where scope.name != "moim"`,
      'set(scope.version, "")',
    ],
  },
];

const WITH_MODEL = literal(`^${anyOf(MODEL_OPERATIONS)} ${MODEL_NAME}$`);

const PUBLIC = namesOf(ALL.filter((attribute) => attribute.public));

const processors = {
  'filter/allow-list': {
    error_mode: 'propagate',
    trace_conditions: [isNoneOf('spanevent.name', EVENT_NAMES)],
    metric_conditions: [isNoneOf('metric.name', namesOf(Object.values(METRICS)))],
  },
  'transform/allow-list': {
    error_mode: 'propagate',
    trace_statements: [
      ...PROVIDER,
      {
        context: 'span',
        statements: [
          `set(span.name, "${OTHER}") where ${isNoneOf('span.name', SPAN_NAMES)} and not IsMatch(span.name, ${WITH_MODEL})`,
          'set(span.status.message, "")',
          'set(span.trace_state, "")',
          // OTTL cannot reach into a link, and Moim's own have no attributes.
          'set(span.links, nil) where scope.name != "moim"',
        ],
      },
      keepValid('span', ALL),
      keepValid('spanevent', ALL),
    ],
    metric_statements: [...PROVIDER, keepValid('datapoint', LABELS)],
  },
  'transform/public': {
    error_mode: 'propagate',
    trace_statements: [
      keepNames('resource', PUBLIC_RESOURCE),
      keepNames('span', PUBLIC),
      // Only a model follows a space in a name.
      'replace_pattern(span.name, " .*", "")',
      keepNames('spanevent', PUBLIC),
    ].map((statement) => ({ statements: [statement] })),
  },
};

export const allowList = (): string =>
  `# Written by "npm run generate" from the contract in libs/telemetry. config.yaml uses these processors.\n${stringify(
    { processors },
    { lineWidth: 0, aliasDuplicateObjects: false },
  )}`;
