import { declare, declaring, workflow } from '../gitops/declaring';
import { button, dialog, expect, expectAccessible, row, test, workflowNamed } from './console';

test('whatever a source declares says so where it can be edited, in both languages', async ({
  moim,
  admin: page,
}) => {
  const input = [
    declare('Tenant', 'declared'),
    declare('TenantRole', 'readers', { group: 'readers', role: 'viewer' }),
    workflow('from-git', { manifest: { a2a: {}, calls: ['from-git'] } }),
    declare('Grant', 'self', { agent: 'from-git', caller: 'from-git' }),
  ];
  await declaring(moim).apply(input, 'bank/agents', ['--tenant', 'declared']);
  const notice = /Managed from Git.*declared by the source bank\/agents/;

  await page.goto('/tenants/declared');
  await expect(page.getByRole('note')).toHaveText(notice);
  await expect(row(page, 'readers')).toContainText('bank/agents');
  await button(row(page, 'readers'), 'Remove').click();
  await expect(dialog(page).getByRole('note')).toHaveText(notice);

  await page.goto('/access');
  await button(row(page, 'declared/from-git'), 'Revoke').click();
  await expect(dialog(page).getByRole('note')).toHaveText(notice);

  await page.goto(`/workflows/${(await workflowNamed(moim, 'balance')).id}`);
  await expect(button(page, 'Deploy').first()).toBeVisible();
  await expect(page.getByText('Managed from Git')).toBeHidden();

  await page.goto(`/workflows/${(await workflowNamed(moim, 'from-git')).id}`);
  await expect(page.getByRole('note').first()).toHaveText(notice);
  await expectAccessible(page);
  await page.evaluate(() => localStorage.setItem('moim-language', 'ko'));
  await page.reload();
  await expect(page.getByRole('note').first()).toHaveText(/Git에서 관리됨.*bank\/agents 소스/);
});
