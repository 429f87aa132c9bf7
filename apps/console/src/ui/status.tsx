import { Badge } from '@mantine/core';
import type { TaskState } from '@moim/protocol/model';
import { useUiWords } from './words';

const TONES = { good: 'teal.6', busy: 'indigo.5', waiting: 'yellow.7', bad: 'red.7', idle: 'gray.5' };

export type Tone = keyof typeof TONES;

/** The word says it all, and the colour repeats it. */
export function Status({ tone, children }: { tone: Tone; children: string }) {
  return (
    <Badge variant="dot" color={TONES[tone]} miw="max-content">
      {children}
    </Badge>
  );
}

const STATE_TONES: Record<TaskState, Tone> = {
  submitted: 'busy',
  working: 'busy',
  'input-required': 'waiting',
  'auth-required': 'waiting',
  completed: 'good',
  failed: 'bad',
  rejected: 'bad',
  canceled: 'idle',
};

export function TaskStatus({ state }: { state: TaskState }) {
  const t = useUiWords();
  return <Status tone={STATE_TONES[state]}>{t(state)}</Status>;
}
