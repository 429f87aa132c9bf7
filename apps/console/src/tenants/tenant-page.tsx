import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { type Permission, useMe } from '../session/me';
import { TextLink } from '../ui/links';
import { Page, RouteTabs } from '../ui/page';
import { Forbidden, NotFound } from '../ui/states';
import { useTenantWords } from './words';

export const useTenant = (): string => useParams({ from: '/shell/tenants/$tenant' }).tenant;

export function Needing({ permission, children }: { permission: Permission; children: ReactNode }) {
  return useMe().may(permission, useTenant()) ? children : <Forbidden need={permission} />;
}

export function TenantPage() {
  const t = useTenantWords();
  const tenant = useTenant();
  const { may, tenants } = useMe();
  if (!tenants.some(({ name }) => name === tenant)) return <NotFound />;
  return (
    <Page title={tenant} parent={<TextLink to="/tenants">{t('title')}</TextLink>}>
      <RouteTabs
        base={`/tenants/${tenant}`}
        tabs={{ '': t('roles'), tokens: t('tokens'), quotas: t('quotas') }}
        hidden={{ tokens: !may('token:read', tenant) }}
      />
    </Page>
  );
}
