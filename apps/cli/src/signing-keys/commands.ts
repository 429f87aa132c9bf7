import type { Answer } from '@moim/admin-client';
import { duration } from '@moim/service/units';
import { Argument, type Command, Option } from 'commander';
import { amountOf } from '../arguments';
import { confirms, isInteractive } from '../input';
import { CliError, result, table } from '../output';
import { answerOf, connect } from '../platform/admin-api';

type Key = Answer<'listSigningKeys'>['keys'][number];

const ROUTE = '/api/admin/signing-keys';

const purposeArgument = () => new Argument('<PURPOSE>').choices(['tokens', 'evidence']);

function show({ keys }: { keys: Key[] }): void {
  const columns = {
    ID: (key: Key) => key.id,
    PURPOSE: (key: Key) => key.purpose,
    STATE: (key: Key) => key.state,
    FROM: (key: Key) => key.signsFrom,
    UNTIL: (key: Key) => key.signsUntil,
  };
  result(keys, table(keys, columns, ''));
}

export function addSigningKeyCommands(program: Command): void {
  const keys = program.command('signing-keys').description('manage the keys that sign tokens and evidence');

  keys
    .command('list', { isDefault: true })
    .description('list the published keys')
    .action(async () => show(await answerOf((await connect()).GET(ROUTE))));

  keys
    .command('export')
    .description('print the public keys as a JWKS')
    .addArgument(purposeArgument())
    .action(async (purpose: Key['purpose']) => {
      const found = await answerOf((await connect()).GET(ROUTE));
      const set = { keys: found.keys.filter((key) => key.purpose === purpose).map((key) => key.publicKey) };
      result(set, JSON.stringify(set, null, 2));
    });

  keys
    .command('rotate')
    .description('as an administrator, publish a new key that takes over the signing')
    .addArgument(purposeArgument())
    .option(
      '--after <DURATION>',
      'how long it is published before it signs (default: 2h)',
      amountOf(duration),
    )
    .addOption(new Option('--now', 'sign with it at once').conflicts('after'))
    .action(async (purpose: Key['purpose'], { after, now }: { after?: number; now?: boolean }) => {
      const body = { purpose, afterMs: now ? 0 : (after ?? 2 * 3_600_000) };
      show(await answerOf((await connect()).POST(ROUTE, { body })));
    });

  keys
    .command('withdraw')
    .description('as an administrator, stop publishing a key that has leaked. If it signs, a new one is made')
    .argument('<KEY_ID>')
    .option('-y, --yes', 'do not ask')
    .action(async (keyId: string, { yes }: { yes?: boolean }) => {
      const question = `Withdraw ${keyId}? What it has signed will no longer verify.`;
      if (!yes && isInteractive() && !(await confirms(question)))
        throw new CliError('Nothing was withdrawn.');
      show(await answerOf((await connect()).DELETE(`${ROUTE}/{keyId}`, { params: { path: { keyId } } })));
    });
}
