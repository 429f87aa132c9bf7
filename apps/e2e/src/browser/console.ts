/** The console in a real Chromium, on a real `moim up` with the bank. */
import { AxeBuilder } from '@axe-core/playwright';
import { MODEL_PRICES, PASSWORD, Platform } from '@moim/testing';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { closeServers } from '@moim/testing/servers';

export { expect };

interface Watch {
  /** The test provokes such a complaint on purpose. */
  allow(complaint: RegExp): void;
}

/** Chromium writes every answer with an error's status to its console. */
export const refused = (status: number) => new RegExp(`Failed to load resource: .* ${status}`);

export const test = base.extend<{ watch: Watch; admin: Page }, { moim: Platform }>({
  moim: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const moim = new Platform({
        examples: true,
        env: { MOIM_OUTBOUND_ALLOW: '127.0.0.1/32', MOIM_MODEL_PRICES: MODEL_PRICES },
      });
      await Promise.all([moim.start(), moim.ledger.start()]);
      await use(moim);
      await moim.dispose();
      closeServers();
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  baseURL: ({ moim }, use) => use(moim.run.adminUrl),

  /** Every test fails on an error in the browser's console, on a script's alert, and on a request to another origin. */
  watch: [
    async ({ context, baseURL }, use) => {
      const [complaints, allowed]: [string[], RegExp[]] = [[], []];
      context.on(
        'console',
        (message) =>
          message.type() === 'error' && complaints.push(`${message.text()} ${message.location().url}`),
      );
      context.on('weberror', (error) => complaints.push(String(error.error())));
      context.on(
        'request',
        (request) =>
          new URL(request.url()).origin !== baseURL && complaints.push(`request to ${request.url()}`),
      );
      context.on('dialog', (dialog) => {
        complaints.push(`dialog ${dialog.type()}`);
        void dialog.accept();
      });
      await use({ allow: (complaint) => void allowed.push(complaint) });
      expect(complaints.filter((complaint) => !allowed.some((each) => each.test(complaint)))).toEqual([]);
    },
    { auto: true },
  ],

  /** The page, signed in by a link. */
  async admin({ moim, page }, use) {
    await page.goto((await moim.admin('POST', 'sign-in-links')).path);
    await page.waitForURL('/');
    await use(page);
  },
});

type Scope = Page | Locator;

export const button = (scope: Scope, name: string) => scope.getByRole('button', { name, exact: true });
export const link = (scope: Scope, name: string) => scope.getByRole('link', { name, exact: true });
export const row = (scope: Scope, text: string) => scope.getByRole('row').filter({ hasText: text });
export const dialog = (page: Page) => page.getByRole('dialog');
export const openTab = (scope: Scope, name: string) => scope.getByRole('tab', { name, exact: true }).click();

/** A required field's label ends in a star. */
export const field = (scope: Scope, label: string) =>
  scope
    .getByLabel(new RegExp(`^${RegExp.escape(label)}( \\*)?$`))
    .and(scope.locator('input, textarea, select'));

export async function fill(scope: Scope, values: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(values)) {
    const input = field(scope, label);
    await ((await input.evaluate((element) => element.tagName)) === 'SELECT'
      ? input.selectOption({ label: value })
      : input.fill(value));
  }
}

/** Opens a dialog with its button, fills it in and submits it. */
export async function submit(opener: Locator, values: Record<string, string> = {}): Promise<Locator> {
  await opener.click();
  const form = dialog(opener.page());
  await fill(form, values);
  await form.locator('[type=submit]').click();
  return form;
}

/** The same, for a dialog that then closes. */
export const complete = async (...given: Parameters<typeof submit>) =>
  expect(await submit(...given)).toBeHidden();

export async function signIn(page: Page, name: string): Promise<void> {
  await page.goto('/sign-in');
  await fill(page, { Name: name, Password: PASSWORD });
  await button(page, 'Sign in').click();
  await page.waitForURL('/');
}

export const editor = (page: Page) => page.getByRole('textbox', { name: /^Code of/ });

export async function write(page: Page, code: string): Promise<void> {
  await editor(page).click();
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.insertText(code);
}

export async function deploy(page: Page, revision: number): Promise<void> {
  await button(page, 'Deploy').first().click();
  await expect(page.getByText(`Revision ${revision} serves.`)).toBeVisible();
}

export const replies = (scope: Scope) => scope.getByRole('article');

export async function say(scope: Scope, text: string): Promise<void> {
  await field(scope, 'Message').fill(text);
  await expect(button(scope, 'Send')).toBeEnabled();
  await field(scope, 'Message').press('Enter');
}

/** Opens a new conversation with an agent of the tenant `default`. */
export async function chatWith(
  moim: Platform,
  page: Page,
  { name, cardId }: { name: string; cardId: number },
) {
  const { id } = await moim.admin('POST', 'tenants/default/chat-apps', { name, cardId });
  await page.goto(`/chat/${id}`);
}

export const workflowNamed = async (moim: Platform, name: string) =>
  (await moim.admin('GET', `workflows?name=${name}`)).workflows[0];

export async function expectAccessible(page: Page): Promise<void> {
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every((each) => each.playState !== 'running' || each.effect.getTiming().iterations === Infinity),
  );
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'], preload: false })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect
    .soft(
      serious.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${page.url()} ${id} ${html} ${failureSummary}`),
      ),
    )
    .toEqual([]);
}
