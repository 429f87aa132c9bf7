import { useNavigate, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../api/client';
import { ManagedNotice, useSources } from '../managed/managed';
import { type Permission, useMe } from '../session/me';
import { ConfirmDialog } from '../ui/dialogs';
import { TextLink } from '../ui/links';
import { Page, RouteTabs } from '../ui/page';
import { Forbidden, NotFound } from '../ui/states';
import { useTenantWords } from './words';

export const useTenant = (): string => useParams({ from: '/shell/tenants/$tenant' }).tenant;

export function Needing({ permission, children }: { permission: Permission; children: ReactNode }) {
  return useMe().may(permission, useTenant()) ? children : <Forbidden need={permission} />;
}

function DeleteTenant({ tenant }: { tenant: string }) {
  const t = useTenantWords();
  const navigate = useNavigate();
  async function remove() {
    await api.DELETE('/api/admin/tenants/{tenant}', { params: { path: { tenant } } });
    await navigate({ to: '/tenants' });
  }
  return (
    <ConfirmDialog
      label={t('delete')}
      look={{ variant: 'default' }}
      title={t('deleteTitle', { tenant })}
      description={t('deleteWhy')}
      submit={remove}
    />
  );
}

export function TenantPage() {
  const t = useTenantWords();
  const tenant = useTenant();
  const { may, tenants } = useMe();
  const sources = useSources();
  if (!tenants.some(({ name }) => name === tenant)) return <NotFound />;
  return (
    <Page
      title={tenant}
      parent={<TextLink to="/tenants">{t('title')}</TextLink>}
      actions={may('administrator') && tenant !== 'default' && <DeleteTenant tenant={tenant} />}
    >
      <ManagedNotice source={sources.ofTenant(tenant)} kind="Tenant" />
      <RouteTabs
        base={`/tenants/${tenant}`}
        tabs={{
          '': t('roles'),
          tokens: t('tokens'),
          quotas: t('quotas'),
          approvals: t('approvals'),
          audiences: t('audiences'),
        }}
        hidden={{ tokens: !may('token:read', tenant) }}
      />
    </Page>
  );
}
