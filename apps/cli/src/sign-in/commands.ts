import type { Answer } from '@moim/admin-client';
import { type Command, Option } from 'commander';
import { ask, isInteractive, readNewPassword, readSecret } from '../input';
import { CliError, progress, result, table } from '../output';
import { type AdminApi, adminApiAt, answerOf, connect } from '../platform/admin-api';
import { readLogin, removeLogin, writeLogin } from '../platform/login-file';
import { findPlatform, platformUrl } from '../platform/whereabouts';
import { fetchCodeByBrowser } from './browser';
import { makeConsoleLink } from './console-link';
import { withDeviceCookies } from './device-cookies';
import { isFarFromBrowser, signInByDeviceCode } from './device-flow';

type Session = Answer<'logIn'>;

interface LoginOptions {
  name?: string;
  invitation?: string;
  device?: boolean;
  browser?: boolean;
}

async function openSession(url: string, options: LoginOptions): Promise<Session> {
  const { name, invitation } = options;
  const api = withDeviceCookies(adminApiAt(url));
  const { oidc, device } = await answerOf(api.GET('/api/admin/login'));
  if (invitation !== undefined) {
    const body = { code: invitation, password: await readNewPassword() };
    return answerOf(api.POST('/api/admin/login/invitation', { body }));
  }
  if (options.device) return signInByDeviceCode(api, url);
  if (options.browser && !oidc) throw new CliError(`${url} has no identity provider. Leave --browser out.`);
  if (oidc && name === undefined) {
    if (device && !options.browser && isFarFromBrowser()) return signInByDeviceCode(api, url);
    if (device) progress('If your browser is on another machine, run "moim login --device" instead.');
    return answerOf(api.POST('/api/admin/oidc/finish', { body: await fetchCodeByBrowser(url) }));
  }
  if (name === undefined && !isInteractive()) throw new CliError('Say who you are with --name.');
  const body = { name: name ?? (await ask('Name:')), password: await readSecret('Password') };
  return answerOf(api.POST('/api/admin/login', { body }));
}

function warnOfGroups(me: Answer<'getMe'> | undefined): void {
  if (me?.groupsProblem) progress(`You may lack the roles of your groups. ${me.groupsProblem}`);
}

async function keep(url: string, { id, token, name, expiresAt }: Session): Promise<void> {
  const replaced = await readLogin();
  await writeLogin({ url, id, token }).catch((error: unknown) => {
    throw new CliError(`${name} can sign in, but this machine cannot keep the session. ${String(error)}`);
  });
  if (replaced?.url === url) await endSession(adminApiAt(url, replaced.token), replaced.id);
  // The session is kept, so a failure to ask must not look like a failure to sign in.
  warnOfGroups(await answerOf(adminApiAt(url, token).GET('/api/admin/me')).catch(() => undefined));
  if (process.env.MOIM_TOKEN) progress('Commands use this session only where MOIM_TOKEN is not set.');
  result({ url, name, expiresAt }, `You are signed in to ${url} as ${name}, until ${expiresAt}.`);
}

const endSession = (api: AdminApi, sessionId: string) =>
  api.DELETE('/api/admin/me/sessions/{sessionId}', { params: { path: { sessionId } } });

async function logOut(): Promise<void> {
  const login = await readLogin();
  if (!login) throw new CliError('You are not signed in.');
  await removeLogin();
  const status = await endSession(adminApiAt(login.url, login.token), login.id).then(
    ({ response }) => response.status,
    () => undefined,
  );
  if (status !== 200 && status !== 401) {
    const advice = `Sign in again, and run "moim sessions revoke ${login.id}".`;
    throw new CliError(
      `This machine has forgotten the session, but ${login.url} has not ended it. ${advice}`,
    );
  }
  result({ url: login.url }, `You are signed out of ${login.url}.`);
}

function describe({ name, administrator, tenants }: Answer<'getMe'>, url: string): string {
  if (administrator) return `${name} at ${url}: a platform administrator, with every permission.`;
  const lines = tenants.map((tenant) => `${tenant.name}: ${tenant.permissions.toSorted().join(' ')}`);
  return [`${name} at ${url}`, ...(lines.length > 0 ? lines : ['You are in no tenant.'])].join('\n');
}

function addSessionCommands(program: Command): void {
  const sessions = program.command('sessions').description('manage the places where you are signed in');

  sessions
    .command('list', { isDefault: true })
    .description('list your sessions')
    .action(async () => {
      const found = await answerOf((await connect()).GET('/api/admin/me/sessions'));
      const shown = table(
        found.sessions,
        {
          ID: ({ id }) => id,
          FROM: ({ address, current }) => (current ? `${address} (this one)` : address),
          SINCE: ({ createdAt }) => createdAt,
          UNTIL: ({ expiresAt }) => expiresAt,
        },
        'You have no sessions.',
      );
      result(found.sessions, shown);
    });

  sessions
    .command('revoke')
    .description('end one of your sessions')
    .argument('<ID>')
    .action(async (id: string) => {
      result(await answerOf(endSession(await connect(), id)), 'The session has ended.');
    });
}

async function showConsole(): Promise<void> {
  const [api, { url }] = [await connect(), await findPlatform()];
  if ((await answerOf(api.GET('/api/admin/me'))).member) return result({ url }, `Sign in at ${url}`);
  const link = await makeConsoleLink(api, url);
  result(link, `This link signs one browser in, until ${link.expiresAt}:\n\n${link.url}`);
}

export function addSignInCommands(program: Command): void {
  program
    .command('setup')
    .description('with the admin token, create the first administrator and sign in as them')
    .argument('<NAME>')
    .action(async (name: string) => {
      const [api, { url }] = [withDeviceCookies(await connect()), await findPlatform()];
      const body = { name, password: await readNewPassword() };
      await keep(url, await answerOf(api.POST('/api/admin/setup', { body })));
    });

  program
    .command('login')
    .description(
      'sign in, through the identity provider if there is one. A password is asked for, or read from stdin',
    )
    .argument('[URL]', "the console's address (default: the platform that other commands would use)")
    .option('--name <NAME>', 'sign in with a password')
    .addOption(new Option('--invitation <CODE>', 'choose your password, and sign in').conflicts('name'))
    .addOption(
      new Option(
        '--device',
        'approve a short code in the console, on any machine. Over SSH it is the default for an identity provider',
      ).conflicts(['name', 'invitation']),
    )
    .addOption(
      new Option('--browser', 'use a browser on this machine, even over SSH').conflicts([
        'name',
        'invitation',
        'device',
      ]),
    )
    .action(async (given: string | undefined, options: LoginOptions) => {
      const url = given === undefined ? (await findPlatform()).url : platformUrl(given, 'URL');
      await keep(url, await openSession(url, options));
    });

  program.command('logout').description('end the session of "moim login"').action(logOut);

  program
    .command('console')
    .description("print the console's address. With the admin token, it is a link that signs in once")
    .action(showConsole);

  program
    .command('whoami')
    .description('show who you are, and what you may do in each tenant')
    .action(async () => {
      const me = await answerOf((await connect()).GET('/api/admin/me'));
      const { url } = await findPlatform();
      warnOfGroups(me);
      result({ url, ...me }, describe(me, url));
    });

  program
    .command('password')
    .description(
      'change your password, and end your other sessions. From stdin: the current one, then the new',
    )
    .action(async () => {
      const api = withDeviceCookies(await connect());
      const body = { current: await readSecret('Current password'), password: await readNewPassword() };
      result(await answerOf(api.PUT('/api/admin/me/password', { body })), 'Your password is changed.');
    });

  addSessionCommands(program);
}
