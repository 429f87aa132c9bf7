import {
  type Attribute,
  type AttributeKey,
  ATTRIBUTES,
  BUCKET_SECONDS,
  CONTRACT_VERSION,
  EVENTS,
  type Metric,
  METRICS,
  MOST_SERIES,
  prometheusNameOf,
  PUBLIC_RESOURCE,
  RESOURCE,
  type Role,
  RULES,
  SPANS,
  VERSION_ATTRIBUTE,
} from '@moim/telemetry';

const code = (values: readonly string[]) => values.map((value) => `\`${value}\``).join(', ');
const named = (keys: readonly AttributeKey[]) => code(keys.map((key) => ATTRIBUTES[key].name));
const table = (head: string[], rows: string[][]) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

const BY_METHOD: Partial<Record<string, string>> = {
  request: 'its A2A or MCP method',
  call: 'its A2A or MCP method',
  http: 'its HTTP method',
} satisfies Partial<Record<Role, string>>;

function valuesOf({ form, list, hashed }: Attribute): string {
  if (hashed) return 'a pseudonym';
  if (typeof form === 'string') return form;
  return form instanceof RegExp ? (list ? 'list of texts' : 'text') : code(form);
}

const spans = table(
  ['Span', 'Name', 'Kind', 'Parent', 'Always has', 'What it is'],
  Object.entries(SPANS).map(([role, { names, kind, parents, required, about }]) => [
    role,
    BY_METHOD[role] ?? code(names),
    kind,
    parents.join(', '),
    named(required),
    about,
  ]),
);

const attributes = (isPublic: boolean) =>
  table(
    ['Attribute', 'Meaning', 'Values'],
    Object.values<Attribute>(ATTRIBUTES)
      .filter((each) => (each.public ?? false) === isPublic)
      .map((each) => [code([each.name]), each.about, valuesOf(each)]),
  );

const metrics = table(
  ['Metric', 'In Prometheus', 'Type', 'Unit', 'Labels', 'What it counts'],
  Object.values<Metric>(METRICS).map((each) => [
    code([each.name]),
    code([prometheusNameOf(each)]),
    each.type,
    code([each.unit]),
    named(each.labels),
    each.about,
  ]),
);

export const telemetryReference =
  (): string => `<!-- Written by "npm run generate" from libs/telemetry/src/contract. -->

# Telemetry reference

This is version ${CONTRACT_VERSION} of the contract, which every service reports as \`${VERSION_ATTRIBUTE}\`.
[Observability](observability.md) shows how to use it.

## Spans

${spans}

## Events

${table(
  ['Event', 'Meaning'],
  Object.values(EVENTS).map(({ name, about }) => [code([name]), about]),
)}

## Attributes

No other attribute leaves a service or the collector, and neither does one whose value has another form. A pseudonym is
\`h:\` and 24 hexadecimal digits.

### In both profiles

${attributes(true)}

Of a service: ${code(PUBLIC_RESOURCE)}.

### Only in \`internal\`

${attributes(false)}

Of a service, from \`OTEL_RESOURCE_ATTRIBUTES\`: ${code(RESOURCE.filter((name) => !PUBLIC_RESOURCE.includes(name)))}.

## Metrics

${metrics}

In Prometheus a label has \`_\` for each dot. Histograms have these bounds in seconds: ${BUCKET_SECONDS.join(', ')}. The bounds
for tokens are the powers of 4. Once a
metric has ${MOST_SERIES.toLocaleString('en')} series in one process, further workflows, peers and models count as \`_OTHER\`.

## Rules of the quality audit

${table(
  ['Rule', 'Finding'],
  Object.entries(RULES).map(([rule, about]) => [code([rule]), about]),
)}
`;
