/** Tells whoever is about to edit an object that a source in Git declares it. */
import type { Answer } from '@moim/admin-client';
import { Alert } from '@mantine/core';
import { IconBrandGit } from '@tabler/icons-react';
import { hooks } from '../api/client';
import { useManagedWords } from './words';

type Kind = Answer<'listManagedObjects'>['objects'][number]['kind'];
type Source = string | null | undefined;

const namespaceOf = (source: string) => /^namespace:(.*)/.exec(source)?.[1];

/** Gives an object's source, if it has one. A workflow carries its own, as `managedBy`. */
export function useSources() {
  const objects = hooks.useQuery('get', '/api/admin/declarations').data?.objects;
  const sourceOf = (kind: Kind, tenant: string, name: string) =>
    objects?.find((each) => each.kind === kind && each.tenant === tenant && each.name === name)?.source;
  return {
    ofTenant: (name: string) => sourceOf('Tenant', name, name),
    ofRole: (tenant: string, subject: string) => sourceOf('TenantRole', tenant, subject),
    ofGrant({ caller, callee }: { caller: string; callee: string }) {
      const [tenant = '', agent] = callee.split('/');
      return sourceOf('Grant', tenant, `${agent} for ${caller}`);
    },
  };
}

/** A table's column of sources, or none if no row has one. */
export function useSourceColumn() {
  const t = useManagedWords();
  const labelOf = (source: Source) => {
    const name = source && namespaceOf(source);
    return name ? t('namespace', { name }) : source;
  };
  return <Row,>(rows: Row[], sourceOf: (row: Row) => Source) =>
    rows.some(sourceOf) ? [{ title: t('column'), cell: (row: Row) => labelOf(sourceOf(row)) }] : [];
}

export function ManagedNotice({ source, kind }: { source: Source; kind?: 'Tenant' | 'Workflow' }) {
  const t = useManagedWords();
  if (!source) return null;
  const namespace = namespaceOf(source);
  return (
    <Alert role="note" icon={<IconBrandGit />} title={t('title')}>
      {t(namespace ? 'inNamespace' : 'inFiles', { name: namespace ?? source })} {kind && t(kind)}
    </Alert>
  );
}

/** These two are for dialogs, which keep the props that they were opened with. */
export function RoleNotice({ tenant, subject }: { tenant: string; subject: string }) {
  return <ManagedNotice source={useSources().ofRole(tenant, subject)} />;
}

export function GrantNotice(grant: { caller: string; callee: string }) {
  return <ManagedNotice source={useSources().ofGrant(grant)} />;
}
