import { createWriteStream } from 'node:fs';
import { resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { type Command, Option } from 'commander';
import { earlierMoment, wholeNumber } from '../arguments';
import { CliError, result, table, wantsJson } from '../output';
import { answerOf, connect } from '../platform/admin-api';
import type { operations } from '@moim/admin-client';

type Query<Name extends 'readAuditLog' | 'exportAuditLog'> = NonNullable<
  operations[Name]['parameters']['query']
>;

const withFilters = (command: Command) =>
  command
    .option('--tenant <TENANT>', 'by default all that you may read')
    .option('--actor <NAME>', 'a member, or a token as tenant/name')
    .option('--action <ACTION>', 'such as key.create, or key for all that begin so')
    .option('--target <TARGET>', 'such as a workflow, as tenant/name')
    .option('--since <WHEN>', 'a duration before now such as 7d, a date (UTC) or a time', earlierMoment)
    .option('--until <WHEN>', 'likewise', earlierMoment);

async function exportLog({ output, ...query }: Query<'exportAuditLog'> & { output?: string }): Promise<void> {
  if (wantsJson() && output === undefined) throw new CliError('With --json, name a file with --output.');
  const api = await connect();
  const body = await answerOf(api.GET('/api/admin/audit/export', { params: { query }, parseAs: 'stream' }));
  await pipeline(
    body ?? [],
    output === undefined ? process.stdout : createWriteStream(output, { mode: 0o600 }),
  );
  if (output !== undefined) result({ file: resolve(output) }, `Wrote ${output}.`);
}

export function addAuditCommands(program: Command): void {
  const audit = program.command('audit').description('read the audit log: who changed or read what');

  withFilters(audit.command('list', { isDefault: true }))
    .description('list entries, newest first')
    .option('--before <ID>', 'only entries older than that one', wholeNumber(1, Number.MAX_SAFE_INTEGER))
    .option('--limit <N>', 'how many', wholeNumber(1, 1000), 50)
    .action(async (query: Query<'readAuditLog'>) => {
      const { entries } = await answerOf((await connect()).GET('/api/admin/audit', { params: { query } }));
      const shown = table(
        entries,
        {
          ID: ({ id }) => id,
          AT: ({ at }) => at,
          WHO: ({ actor }) => actor || null,
          FROM: ({ address }) => address,
          TENANT: ({ tenant }) => tenant,
          ACTION: ({ action }) => action,
          TARGET: ({ target }) => target || null,
          DETAILS: ({ details }) => (Object.keys(details).length > 0 ? JSON.stringify(details) : ''),
        },
        'There are no such entries.',
      );
      result(entries, shown);
    });

  withFilters(audit.command('export'))
    .description('write every entry that matches, newest first')
    .addOption(
      new Option('--format <FORMAT>', 'JSON lines or CSV').choices(['jsonl', 'csv']).default('jsonl'),
    )
    .option('-o, --output <FILE>', 'in place of stdout')
    .action(exportLog);
}
