import { Paper } from '@mantine/core';
import { IconShieldCheck } from '@tabler/icons-react';
import { useSourceColumn, useSources } from '../managed/managed';
import { DataTable, Moment } from '../ui/data-table';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';
import { type Grant, GrantActions, GrantStatus, useGrants } from './grant-actions';
import { useGrantWords } from './words';

const isUndecided = ({ state, obstacle }: Grant) => state === 'requested' && obstacle === null;

export function AccessPage() {
  const t = useGrantWords();
  const [sources, sourceColumn] = [useSources(), useSourceColumn()];
  return (
    <Page title={t('title')} description={t('about')}>
      <Paper withBorder p="xs">
        <Loaded query={useGrants()}>
          {({ grants }) => (
            <DataTable
              label={t('title')}
              rows={grants.toSorted((a, b) => Number(isUndecided(b)) - Number(isUndecided(a)))}
              keyOf={({ id }) => id}
              empty={{ icon: IconShieldCheck, title: t('none'), description: t('noneWhy') }}
              actions={(grant) => <GrantActions grant={grant} />}
              columns={[
                { title: t('caller'), cell: ({ caller }) => caller },
                { title: t('callee'), cell: ({ callee }) => callee },
                { title: t('state'), cell: (grant) => <GrantStatus {...grant} /> },
                ...sourceColumn(grants, (grant) => sources.ofGrant(grant)),
                { title: t('asked'), cell: ({ requestedAt }) => <Moment at={requestedAt} /> },
                { title: t('decided'), cell: ({ decidedAt }) => decidedAt && <Moment at={decidedAt} /> },
              ]}
            />
          )}
        </Loaded>
      </Paper>
    </Page>
  );
}
