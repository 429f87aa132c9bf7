import { Box, Grid, NativeSelect } from '@mantine/core';
import { IconGitCompare } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import { api, under } from '../api/client';
import { useDraft } from '../draft/draft';
import { useHistory } from '../draft/revisions';
import { DataTable, Moment } from '../ui/data-table';
import { ConfirmDialog, IN_ROW } from '../ui/dialogs';
import { ButtonLink } from '../ui/links';
import { Section } from '../ui/page';
import { Empty } from '../ui/states';
import { Status } from '../ui/status';
import { useWorkflow } from '../workflows/current';
import { Differences } from './differences';
import { OpenRevision } from './open-revision';
import { Packages } from './packages';
import { useRevisionWords } from './words';

const FROM = '/workflows/$workflowId/';

export function History({ pair }: { pair: { from?: number; to?: number } }) {
  const t = useRevisionWords();
  const workflow = useWorkflow();
  const { latest, isEditable } = useDraft();
  const navigate = useNavigate({ from: FROM });
  const revisions = useHistory(workflow).data?.revisions ?? [];
  const serving = workflow.state === 'serving' ? workflow.revision : null;
  const { from = latest - 1, to = latest } = pair;

  const actionsOf = ({ number: revision }: { number: number }) => (
    <>
      {revision > 1 && (
        <ButtonLink
          {...IN_ROW}
          from={FROM}
          to="."
          search={{ view: 'history', from: revision - 1, to: revision }}
        >
          {t('changes')}
        </ButtonLink>
      )}
      {isEditable && revision < latest && <OpenRevision revision={revision} label={t('openRevision')} />}
      {isEditable && revision !== serving && (
        <ConfirmDialog
          label={t(revision < (serving ?? 0) ? 'rollBack' : 'deploy')}
          look={IN_ROW}
          title={t('deployTitle', { revision })}
          description={t('deployWhy')}
          dangerous={false}
          submit={() =>
            api.POST('/api/admin/workflows/{workflowId}/rollback', { ...under(workflow), body: { revision } })
          }
        />
      )}
    </>
  );
  const chooser = (end: 'from' | 'to') => (
    <NativeSelect
      key={end}
      size="xs"
      w={80}
      label={t(end)}
      value={{ from, to }[end]}
      data={revisions.map(({ number }) => String(number))}
      onChange={({ target }) =>
        void navigate({ search: { view: 'history', from, to, [end]: Number(target.value) } })
      }
    />
  );
  return (
    <Grid>
      <Grid.Col span={{ base: 12, lg: 7 }}>
        <Section title={t('history')}>
          <Box mah={560} style={{ overflowY: 'auto' }}>
            <DataTable
              label={t('history')}
              rows={revisions}
              keyOf={({ number }) => number}
              actions={actionsOf}
              columns={[
                { title: t('revision'), cell: ({ number }) => number },
                { title: t('savedAt'), cell: ({ createdAt }) => <Moment at={createdAt} /> },
                {
                  title: t('state'),
                  cell: ({ number }) =>
                    number === serving ? <Status tone="good">{t('serving')}</Status> : null,
                },
              ]}
            />
          </Box>
        </Section>
      </Grid.Col>
      <Grid.Col span={{ base: 12, lg: 5 }}>
        <Section title={t('changes')} actions={latest > 1 && [chooser('from'), chooser('to')]}>
          {latest > 1 ? (
            <Differences from={from} to={to} />
          ) : (
            <Empty icon={IconGitCompare} title={t('onlyOne')} />
          )}
        </Section>
      </Grid.Col>
      <Grid.Col span={{ base: 12, lg: 7 }}>
        <Packages />
      </Grid.Col>
    </Grid>
  );
}
