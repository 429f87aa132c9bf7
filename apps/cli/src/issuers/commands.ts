import type { Answer } from '@moim/admin-client';
import type { Command } from 'commander';
import { repeated } from '../arguments';
import { confirms, isInteractive } from '../input';
import { CliError, result, table } from '../output';
import { type AdminApi, answerOf, connect } from '../platform/admin-api';

type Issuer = Answer<'setIssuer'>;

const ROUTE = '/api/admin/issuers/{name}';
const AUDIENCE_OPTION = [
  '--audience <AUDIENCE>',
  'a value of "aud" that is meant for Moim; may be repeated',
] as const;

const listIssuers = async (api: AdminApi) => (await answerOf(api.GET('/api/admin/issuers'))).issuers;

const describe = ({ name, url, audiences, keys }: Issuer) =>
  `The issuer ${name} is ${url}, with ${keys === 1 ? '1 key' : `${keys} keys`}. Its tokens must be for ${audiences.join(' or ')}.`;

async function change(name: string, { audience: audiences }: { audience: string[] }): Promise<void> {
  const api = await connect();
  const before = (await listIssuers(api)).find((each) => each.name === name.normalize());
  if (!before) throw new CliError(`There is no issuer named ${name}. "moim issuers" lists them.`);
  const body = { url: before.url, audiences, version: before.version };
  const issuer = await answerOf(api.PUT(ROUTE, { params: { path: { name } }, body }));
  result(issuer, describe(issuer));
}

export function addIssuerCommands(program: Command): void {
  const issuers = program
    .command('issuers')
    .description('manage the identity providers that may vouch for customers');

  issuers
    .command('list', { isDefault: true })
    .description('list issuers')
    .action(async () => {
      const found = await listIssuers(await connect());
      const columns: Record<string, (issuer: Issuer) => string | number | null> = {
        NAME: ({ name }) => name,
        URL: ({ url }) => url,
        AUDIENCES: ({ audiences }) => audiences.join(', '),
        KEYS: ({ keys }) => keys,
        READ: ({ keysReadAt }) => keysReadAt,
        PROBLEM: ({ problem }) => problem,
      };
      result(found, table(found, columns, 'No issuer is registered. "moim issuers add" registers one.'));
    });

  issuers
    .command('add')
    .description('register an issuer, whose keys Moim finds through its metadata')
    .argument('<NAME>', 'by which workflows list it under users.issuers')
    .argument('<URL>', 'as "iss" has it in its tokens')
    .requiredOption(...AUDIENCE_OPTION, repeated)
    .action(async (name: string, url: string, { audience: audiences }: { audience: string[] }) => {
      const request = { params: { path: { name } }, body: { url, audiences } };
      const issuer = await answerOf((await connect()).PUT(ROUTE, request));
      result(issuer, describe(issuer));
    });

  issuers
    .command('set')
    .description("replace an issuer's audiences")
    .argument('<NAME>')
    .requiredOption(...AUDIENCE_OPTION, repeated)
    .action(change);

  issuers
    .command('refresh')
    .description("read an issuer's keys now, so that one which it has withdrawn stops working")
    .argument('<NAME>')
    .action(async (name: string) => {
      const issuer = await answerOf(
        (await connect()).POST(`${ROUTE}/refresh`, { params: { path: { name } } }),
      );
      if (issuer.problem !== null) throw new CliError(`The known keys stay, because ${issuer.problem}.`);
      result(issuer, describe(issuer));
    });

  issuers
    .command('remove')
    .description("refuse an issuer's tokens from now on; its customers' tasks stay")
    .argument('<NAME>')
    .option('-y, --yes', 'do not ask')
    .action(async (name: string, { yes }: { yes?: boolean }) => {
      const question = `Remove ${name}, so that none of its customers can call an agent?`;
      if (!yes && isInteractive() && !(await confirms(question))) throw new CliError('Nothing was removed.');
      const issuer = await answerOf((await connect()).DELETE(ROUTE, { params: { path: { name } } }));
      result(issuer, `The issuer ${issuer.name} is removed.`);
    });
}
