/** One exchange: what was sent, and what the agent has made of it so far. */
import './messages.css';
import { Group, Loader, Stack, Text, VisuallyHidden } from '@mantine/core';
import type { Answer } from '@moim/admin-client';
import { isResponse } from '@moim/protocol/model';
import { isInterrupted, isSettled } from '@moim/protocol/model';
import { IconHelpCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useFormats } from '../language/formats';
import { TextLink } from '../ui/links';
import { TaskStatus } from '../ui/status';
import { useUiWords } from '../ui/words';
import { Ending } from './ending';
import { Markdown } from './markdown';
import { ArtifactCard, isFile, Parts, textOf } from './parts';
import { useMessageWords } from './words';

export type Transcript = Answer<'getTranscript'>;
export type Turn = Transcript['turns'][number];

/** The next message answers it. One that waits for an approval takes none. */
export const asksCaller = ({ state, turns }: Transcript): boolean =>
  isInterrupted(state) && !turns.at(-1)?.status.awaitsApproval;

export function Sent({ children }: { children: ReactNode }) {
  const t = useMessageWords();
  return (
    <div className="sent">
      <VisuallyHidden>{`${t('you')}: `}</VisuallyHidden>
      {children}
    </div>
  );
}

/** The status's own text, unless it only repeats what has been streamed. */
const isAnswer = (artifact: Turn['artifacts'][number]) => artifact.name === undefined || isResponse(artifact);

function StatusText({ turn: { status, artifacts } }: { turn: Turn }) {
  const t = useMessageWords();
  const ui = useUiWords();
  const { state, text } = status;
  if (!isSettled(state))
    return (
      <Group gap="xs" wrap="nowrap">
        <Loader type="dots" size="xs" />
        <Text size="sm" c="dimmed">
          {text ?? ui(state)}
        </Text>
      </Group>
    );
  if (status.awaitsApproval) return <Text size="sm">{t('awaitsApprovalWhy')}</Text>;
  if (state !== 'completed' && !isInterrupted(state)) return <Ending {...status} />;
  if (text) return !artifacts.some(({ parts }) => textOf(parts) === text) && <Markdown text={text} />;
  return (
    artifacts.length + status.parts.length === 0 && (
      <Text size="sm" c="dimmed">
        {t('noText')}
      </Text>
    )
  );
}

function SubAgents({ subAgents }: Pick<Turn, 'subAgents'>) {
  const t = useMessageWords();
  if (subAgents.length === 0) return null;
  return (
    <Stack
      component="ul"
      aria-label={t('subAgents')}
      gap={4}
      m={0}
      pl="xs"
      style={{ borderLeft: '2px solid var(--moim-line)' }}
    >
      {subAgents.map(({ taskId, name, state }) => (
        <Group component="li" key={taskId} gap="xs">
          <Text size="xs" c="dimmed">
            {name ?? t('foreignAgent')}
          </Text>
          <TaskStatus state={state} />
        </Group>
      ))}
    </Stack>
  );
}

interface TurnProps {
  taskId: string;
  turn: Turn;
  isLast: boolean;
  linksTimeline: boolean;
}

export function TurnView({ taskId, turn, isLast, linksTimeline }: TurnProps) {
  const t = useMessageWords();
  const formats = useFormats();
  const { parts, status, afterwards, artifacts, subAgents, sentAt, settledAt } = turn;
  const files = parts.filter(isFile);
  const asks = isInterrupted(status.state);
  const asking = status.state === 'auth-required' ? 'asksAuth' : 'asks';
  const isOpen = asks && isLast && !afterwards;
  return (
    <>
      {(textOf(parts) || files.length === 0) && <Sent>{textOf(parts)}</Sent>}
      {files.length > 0 && (
        <Stack gap="xs" maw="85%" ml="auto">
          <Parts parts={files} />
        </Stack>
      )}
      <Stack
        component="article"
        aria-label={t('agent')}
        aria-busy={!settledAt}
        className="reply"
        data-asks={isOpen}
        gap="xs"
      >
        {asks && (
          <Group gap={6}>
            <IconHelpCircle size={16} />
            <Text size="xs" fw={600}>
              {t(status.awaitsApproval ? 'awaitsApproval' : asking)}
            </Text>
          </Group>
        )}
        <Parts parts={artifacts.filter(isAnswer).flatMap((artifact) => artifact.parts)} />
        <StatusText turn={turn} />
        {isSettled(status.state) && <Parts parts={status.parts} />}
        {artifacts
          .filter((artifact) => !isAnswer(artifact))
          .map((artifact) => (
            <ArtifactCard key={artifact.artifactId} artifact={artifact} />
          ))}
        {afterwards && <Ending {...afterwards} />}
        <SubAgents subAgents={subAgents} />
        <Group gap="xs" fz="xs" c="dimmed">
          {isLast && settledAt && <TaskStatus state={(afterwards ?? status).state} />}
          <time dateTime={sentAt}>{formats.dayAndMinute(sentAt)}</time>
          {settledAt && <span>{formats.duration(Date.parse(settledAt) - Date.parse(sentAt))}</span>}
          {linksTimeline && (
            <TextLink to="/tasks/$taskId/timeline" params={{ taskId }} ml="auto">
              {t('timeline')}
            </TextLink>
          )}
        </Group>
      </Stack>
    </>
  );
}
