import { Stack, Text } from '@mantine/core';
import type { Answer } from '@moim/admin-client';
import { isTerminal } from '@moim/protocol/model';
import { IconPlus } from '@tabler/icons-react';
import { answerOf, api } from '../api/client';
import { usePages } from '../api/pages';
import { LIVE } from '../api/queries';
import { useFormats } from '../language/formats';
import { ButtonLink, MenuLink } from '../ui/links';
import { Loaded, ShowMore } from '../ui/states';
import { useUiWords } from '../ui/words';
import type { ChatApp } from './conversation';
import { useChatWords } from './words';

type Summary = Answer<'listConversations'>['conversations'][number];

const PAGE = 30;

export function PastConversations({ app, onChoice }: { app: ChatApp; onChoice?: () => void }) {
  const t = useChatWords();
  const ui = useUiWords();
  const formats = useFormats();
  const appId = String(app.id);
  const pages = usePages({
    key: ['conversations', app.id],
    size: PAGE,
    // A conversation may be canceled or erased elsewhere.
    ...LIVE,
    cursorOf: ({ taskId }: Summary) => taskId,
    async read(before) {
      const params = { path: { tenant: app.tenant, appId: app.id }, query: { before, limit: PAGE } };
      return (
        await answerOf(api.GET('/api/admin/tenants/{tenant}/chat-apps/{appId}/conversations', { params }))
      ).conversations;
    },
  });
  const linkTo = ({ id, opening, state, updatedAt }: Summary) => (
    <MenuLink
      key={id}
      to="/chat/$appId/$conversationId"
      params={{ appId, conversationId: id }}
      label={opening || t('untitled')}
      description={[formats.dayAndMinute(updatedAt), ...(isTerminal(state) ? [] : [ui(state)])].join(' · ')}
      noWrap
      bdrs="md"
      onClick={onChoice}
    />
  );
  return (
    <Stack component="nav" aria-label={t('conversations')} gap={2}>
      <ButtonLink
        to="/chat/$appId"
        params={{ appId }}
        activeOptions={{ exact: true }}
        variant="default"
        leftSection={<IconPlus size={16} />}
        mb="xs"
        onClick={onChoice}
      >
        {t('newConversation')}
      </ButtonLink>
      <Loaded query={pages}>
        {(conversations) =>
          conversations.length > 0 ? (
            conversations.map(linkTo)
          ) : (
            <Text size="xs" c="dimmed" ta="center" p="sm">
              {t('noConversations')}
            </Text>
          )
        }
      </Loaded>
      <ShowMore pages={pages} />
    </Stack>
  );
}
