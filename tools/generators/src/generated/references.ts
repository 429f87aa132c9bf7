/** The tables of the references for settings, the CLI and the admin API. */
import { readFileSync } from 'node:fs';
import { type Command, type Interfaces, type Operation, operationsOf, variablesOf } from '../interfaces';
import type { Schema } from '../json-schema';

const code = (text: unknown) => `\`${String(text)}\``;
const sentence = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

const table = (head: string[], rows: string[][]) =>
  [head, head.map(() => '-'), ...rows]
    .map((row) => `| ${row.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');

/** The prose around the marks is written by hand. */
const fill = (file: string, blockOf: (name: string) => string) =>
  readFileSync(file, 'utf8').replace(
    /(<!-- generated: (\w+) -->)[^]*?(<!-- end -->)/g,
    (_, start: string, name: string, end: string) => `${start}\n\n${blockOf(name)}\n\n${end}`,
  );

/** An empty text or list counts as none. */
const defaultOf = ({ default: value }: Schema) =>
  value === undefined || value === null || code(value) === code('') ? 'none' : code(value);

const servicesOf = (readings: { service: string }[]) => [...new Set(readings.map(({ service }) => service))];

export function settingsReference({ settings }: Interfaces): string {
  const readings = Object.entries(settings).flatMap(([service, schema]) =>
    variablesOf(schema).map((variable) => ({ service, ...variable })),
  );
  const byName = Map.groupBy(readings, ({ name }) => name);
  const rows = [...byName].map(([name, own]) => {
    const { section, description } = own[0]?.schema ?? {};
    if (!section || description === undefined) throw new Error(`${name} needs .meta(about.…(…))`);
    const services = servicesOf(own);
    const defaults = Map.groupBy(own, ({ required, schema }) => (required ? 'required' : defaultOf(schema)));
    const shown = [...defaults].map(([value, sharing]) =>
      defaults.size === 1 ? value : `${value} (${servicesOf(sharing).join(', ')})`,
    );
    const readers = services.length === Object.keys(settings).length ? 'all' : services.join(', ');
    return { section, cells: [code(name), readers, shown.join(', '), description] };
  });
  return fill('docs/settings.md', (section) =>
    table(
      ['Variable', 'Service', 'Default', ''],
      rows.filter((row) => row.section === section).map(({ cells }) => cells),
    ),
  );
}

function describeCommand({ name, aliases, description, arguments: given, options }: Command): string {
  const usage = [name, ...given.map((each) => (each.required ? each.name : `[${each.name}]`))].join(' ');
  const flags = options.map(({ flags, description: purpose, choices = [], default: usual }) => {
    const description = [purpose, choices.map(code).join(', ')].filter(Boolean).join(': ');
    const isWorthSaying = ['string', 'number'].includes(typeof usual);
    return `  - ${code(flags)}${description && `: ${description}`}${isWorthSaying ? ` (default: ${code(usual)})` : ''}`;
  });
  return [
    `- **${code(usage)}**${aliases.map((alias) => `, or ${code(alias)}`).join('')}${description && `: ${description}`}`,
    ...flags,
  ].join('\n');
}

export function cliReference({ commands }: Interfaces): string {
  const groups = Map.groupBy(commands.slice(1), ({ group }) => group.replace(':', ''));
  return fill('docs/cli.md', () =>
    [...groups].map(([group, own]) => `### ${group}\n\n${own.map(describeCommand).join('\n')}`).join('\n\n'),
  );
}

function inputsOf({ parameters = [], requestBody }: Operation): string {
  const query = parameters.filter((each) => each.in === 'query').map(({ name }) => `?${name}`);
  const body = Object.keys(requestBody?.content?.['application/json']?.schema?.properties ?? {});
  return [...query, ...body].map(code).join(' ');
}

export const apiReference = ({ openapi }: Interfaces): string =>
  fill('docs/admin-api.md', () =>
    table(
      ['Route', 'Needs', 'Query and body', ''],
      operationsOf(openapi).map((operation) => [
        code(operation.route.replace('/api/admin', '')),
        operation['x-permission'],
        inputsOf(operation),
        sentence(operation.summary),
      ]),
    ),
  );
