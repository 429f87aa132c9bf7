import { Group } from '@mantine/core';
import { IconInbox } from '@tabler/icons-react';
import { answerOf, api } from '../api/client';
import { usePages } from '../api/pages';
import { LIVE } from '../api/queries';
import { DataTable, Moment } from '../ui/data-table';
import { TextLink } from '../ui/links';
import { Page, Section } from '../ui/page';
import { Loaded, ShowMore } from '../ui/states';
import { ForMembers, type Listed, Outcome, Progress, TestMark } from './request-facts';
import { useApprovalWords } from './words';

const PAGE = 25;

function Title({ id, title, isTest }: Listed) {
  return (
    <Group gap="xs">
      {isTest && <TestMark />}
      <TextLink to="/approvals/$approvalId" params={{ approvalId: id }} style={{ overflowWrap: 'anywhere' }}>
        {title}
      </TextLink>
    </Group>
  );
}

function Requests({ state }: { state: 'open' | 'closed' }) {
  const t = useApprovalWords();
  const pages = usePages<Listed, string>({
    key: ['approvals', state],
    size: PAGE,
    read: async (after) =>
      (await answerOf(api.GET('/api/admin/approvals', { params: { query: { state, after, limit: PAGE } } })))
        .approvals,
    cursorOf: ({ id }) => id,
    ...LIVE,
  });
  const isOpen = state === 'open';
  const label = t(isOpen ? 'waiting' : 'over');
  return (
    <Section title={label}>
      <Loaded query={pages}>
        {(requests) => (
          <DataTable
            label={label}
            rows={requests}
            keyOf={({ id }) => id}
            empty={{ icon: IconInbox, title: t(isOpen ? 'noneWaiting' : 'noneOver') }}
            columns={[
              { title: t('request'), cell: (request) => <Title {...request} /> },
              { title: t('workflow'), cell: ({ workflow }) => workflow },
              { title: t('progress'), cell: (request) => <Progress {...request} />, isShort: true },
              { title: t('requested'), cell: ({ requestedAt }) => <Moment at={requestedAt} /> },
              isOpen
                ? { title: t('expires'), cell: ({ expiresAt }) => <Moment at={expiresAt} /> }
                : { title: t('state'), cell: ({ outcome }) => <Outcome outcome={outcome} /> },
            ]}
          />
        )}
      </Loaded>
      <ShowMore pages={pages} />
    </Section>
  );
}

export function InboxPage() {
  const t = useApprovalWords();
  return (
    <Page title={t('approvals')} description={t('about')}>
      <ForMembers>
        <Requests state="open" />
        <Requests state="closed" />
      </ForMembers>
    </Page>
  );
}
