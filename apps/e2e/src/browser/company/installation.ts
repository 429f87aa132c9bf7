/** Moim as a company runs it: behind a proxy under a path prefix, with Keycloak as its identity provider. */
import { join } from 'node:path';
import { PASSWORD, Platform } from '@moim/testing';
import { closeServers, proxy } from '@moim/testing/servers';
import type { Page } from '@playwright/test';
import { NO_SSH } from '../../teams/identity-provider';
import { button, test as base } from '../console';
import { CLIENT, type PEOPLE, startKeycloak } from './keycloak';

export const PREFIX = '/tools/moim';

interface Company {
  moim: Platform;
  /** The console's address, with the prefix. */
  url: string;
  keycloakOrigin: string;
  /** Whether the proxy strips the prefix. */
  strips: boolean;
  /** The CLI's environment on somebody's own machine. */
  machineOf(name: string): Record<string, string>;
}

export const test = base.extend<object, { company: Company }>({
  company: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const env: Record<string, string> = {};
      const moim = new Platform({ env });
      const url =
        (await proxy(() => moim.run.adminUrl + (company.strips ? '' : PREFIX), { prefix: PREFIX })) + PREFIX;
      const keycloak = await startKeycloak(`${url}/api/admin/oidc/callback`);
      Object.assign(env, {
        MOIM_ADMIN_URL: `${url}/`,
        MOIM_OIDC_ISSUER: keycloak.issuer,
        MOIM_OIDC_CLIENT_ID: CLIENT.id,
        MOIM_OIDC_CLIENT_SECRET: CLIENT.secret,
        MOIM_OIDC_ADMIN_GROUP: 'platform',
      });
      const company: Company = {
        moim,
        url,
        keycloakOrigin: keycloak.origin,
        strips: false,
        machineOf: (name) => ({ XDG_STATE_HOME: join(moim.folder, name), MOIM_URL: url, ...NO_SSH }),
      };
      try {
        await Promise.all([moim.start(), moim.ledger.start(), keycloak.ready()]);
        await moim.admin('POST', 'tenants', { name: 'payments', owner: 'group:결제팀' });
        await use(company);
      } finally {
        await keycloak.stop();
        await moim.dispose();
        closeServers();
      }
    },
    { scope: 'worker', timeout: 240_000 },
  ],
  moim: [({ company }, use) => use(company.moim), { scope: 'worker' }],
  // The proxy answers 404 outside the prefix, which the browser's console then shows.
  baseURL: ({ company }, use) => use(new URL(company.url).origin),
});

export async function fillInKeycloak(page: Page, name: keyof typeof PEOPLE): Promise<void> {
  await page.locator('#username').fill(name);
  await page.locator('#password').fill(PASSWORD);
  await page.locator('#kc-login').click();
}

export async function signInAtKeycloak(
  page: Page,
  name: keyof typeof PEOPLE,
  label = 'Sign in with single sign-on',
) {
  await button(page, label).click();
  await fillInKeycloak(page, name);
}
