import './approvals.css';
import { Alert, Button, Code, Group, Text, Textarea } from '@mantine/core';
import type { Answer } from '@moim/admin-client';
import { useParams } from '@tanstack/react-router';
import type { CSSProperties } from 'react';
import { validate as isUuid } from 'uuid';
import { api, hooks } from '../api/client';
import { leaveForProvider } from '../session/sessions';
import { DataTable, Facts, Moment } from '../ui/data-table';
import { FormDialog } from '../ui/dialogs';
import { useAction } from '../ui/failure';
import { TextLink } from '../ui/links';
import { Page, Section } from '../ui/page';
import { Loaded, NotFound } from '../ui/states';
import { ForMembers, Outcome, Progress, TestMark } from './request-facts';
import { useApprovalWords } from './words';

type Request = Answer<'getApproval'>;

function Details({ details }: Pick<Request, 'details'>) {
  return (
    <Code block role="group" aria-label={useApprovalWords()('details')} dir="ltr" fz="sm">
      {details.split('\n').map((line, index) => {
        const text = line.trimStart();
        const style = { '--indent': `${line.length - text.length}ch` } as CSSProperties;
        return (
          <span key={index} className="approval-line" style={style}>
            {text}
          </span>
        );
      })}
    </Code>
  );
}

function Decide({ request, decision }: { request: Request; decision: 'approve' | 'refuse' }) {
  const t = useApprovalWords();
  const { id, digest, title } = request;
  return (
    <FormDialog
      label={t(decision)}
      look={decision === 'refuse' ? { variant: 'default' } : undefined}
      dangerous={decision === 'refuse'}
      title={title}
      description={t(`${decision}Why`)}
      initial={{ comment: '' }}
      submit={({ comment }) =>
        api.POST('/api/admin/approvals/{approvalId}/decisions', {
          params: { path: { approvalId: id } },
          body: { decision, digest, comment: comment.replace(/\s+/g, ' ') },
        })
      }
    >
      {(form) => (
        <Textarea
          label={t('comment')}
          description={t('commentWhy')}
          data-autofocus
          {...form.getInputProps('comment')}
        />
      )}
    </FormDialog>
  );
}

/** It stands below the details, so that nobody decides without having passed them. */
function Choice({ request }: { request: Request }) {
  const t = useApprovalWords();
  const leaving = useAction(() => leaveForProvider(`/approvals/${request.id}`));
  const { obstacle } = request;
  if (obstacle === 'approval-closed') return null;
  if (obstacle === null)
    return (
      <Group gap="xs">
        <Decide request={request} decision="approve" />
        <Decide request={request} decision="refuse" />
      </Group>
    );
  return (
    <Alert color={obstacle === 'approval-decided' ? 'teal' : 'yellow'}>
      <Group justify="space-between">
        <Text size="sm">{t(obstacle)}</Text>
        {obstacle === 'groups-too-old' && (
          <Button onClick={() => leaving.mutate()}>{t('confirmGroups')}</Button>
        )}
      </Group>
    </Alert>
  );
}

function Decisions({ decisions }: Pick<Request, 'decisions'>) {
  const t = useApprovalWords();
  return (
    <Section title={t('decisions')}>
      <DataTable
        label={t('decisions')}
        rows={decisions}
        keyOf={({ member }) => member}
        columns={[
          { title: t('member'), cell: ({ member }) => member },
          {
            title: t('decision'),
            cell: ({ decision }) => <Outcome outcome={decision === 'approve' ? 'approved' : 'refused'} />,
          },
          { title: t('time'), cell: ({ at }) => <Moment at={at} /> },
          { title: t('comment'), cell: ({ comment }) => comment || null },
        ]}
      />
    </Section>
  );
}

function Shown({ request }: { request: Request }) {
  const t = useApprovalWords();
  const { title, details, isTest, outcome, decisions } = request;
  return (
    <Page
      title={title}
      parent={<TextLink to="/approvals">{t('approvals')}</TextLink>}
      badges={
        <>
          <Outcome outcome={outcome} />
          {isTest && <TestMark />}
        </>
      }
    >
      {isTest && <Alert color="yellow">{t('testWhy')}</Alert>}
      <Section title={t('request')}>
        <Facts
          facts={[
            [t('workflow'), request.workflow],
            [t('task'), <Code>{request.taskId}</Code>],
            [t('deciders'), request.by],
            [t('progress'), <Progress {...request} />],
            [t('requested'), <Moment at={request.requestedAt} />],
            [t('expires'), <Moment at={request.expiresAt} />],
            [t('digest'), <Code style={{ overflowWrap: 'anywhere' }}>{request.digest}</Code>],
          ]}
        />
      </Section>
      {details && (
        <Section title={t('details')} description={t('detailsWhy')}>
          <Details details={details} />
        </Section>
      )}
      <Choice request={request} />
      {decisions.length > 0 && <Decisions decisions={decisions} />}
    </Page>
  );
}

/** Each read is audited, so it is read again only after a decision. */
function ReadRequest({ approvalId }: { approvalId: string }) {
  const params = { path: { approvalId } };
  const query = hooks.useQuery(
    'get',
    '/api/admin/approvals/{approvalId}',
    { params },
    { gcTime: 0, staleTime: Infinity },
  );
  return <Loaded query={query}>{(request) => <Shown request={request} />}</Loaded>;
}

export function RequestPage() {
  const { approvalId } = useParams({ from: '/shell/approvals/$approvalId' });
  return (
    <ForMembers>{isUuid(approvalId) ? <ReadRequest approvalId={approvalId} /> : <NotFound />}</ForMembers>
  );
}
