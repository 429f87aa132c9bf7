import { Alert, Stack, Text } from '@mantine/core';
import type { FailureCause, TaskState } from '@moim/protocol/model';
import { useMessageWords } from './words';

interface EndingProps {
  state: TaskState;
  failure: FailureCause | null;
  mayHaveHadEffects: boolean | null;
  /** The platform's or the step's own words, for those who may read them. */
  text?: string | null;
}

/** Why a task has failed, or was rejected or canceled. Its codes are no content, so every role may see them. */
export function Ending({ state, failure, mayHaveHadEffects, text }: EndingProps) {
  const t = useMessageWords();
  if (state !== 'failed' && state !== 'rejected' && state !== 'canceled') return null;
  const cause = t(failure ?? (state === 'failed' ? 'step-failed' : state));
  const effects = mayHaveHadEffects === null ? '' : t(mayHaveHadEffects ? 'hadEffects' : 'notStarted');
  const summary = `${cause} ${effects}`.trim();
  return (
    <Alert role="note" color={state === 'canceled' ? 'gray' : 'red'} p="xs">
      <Stack gap={4}>
        <Text size="sm" fw={500}>
          {summary}
        </Text>
        {text && text !== summary && (
          <Text size="xs" style={{ whiteSpace: 'pre-wrap' }}>
            {text}
          </Text>
        )}
      </Stack>
    </Alert>
  );
}
