/** What the inbox and a request's page both say of a request. */
import { Badge } from '@mantine/core';
import type { Answer } from '@moim/admin-client';
import { IconUserOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useMe } from '../session/me';
import { Empty } from '../ui/states';
import { Status, type Tone } from '../ui/status';
import { useApprovalWords } from './words';

export type Listed = Answer<'decideApproval'>;

const TONES: Record<Listed['outcome'], Tone> = {
  open: 'waiting',
  approved: 'good',
  refused: 'bad',
  expired: 'idle',
  withdrawn: 'idle',
};

export function Outcome({ outcome }: Pick<Listed, 'outcome'>) {
  return <Status tone={TONES[outcome]}>{useApprovalWords()(outcome)}</Status>;
}

export function Progress({ decisions, count }: Pick<Listed, 'decisions' | 'count'>) {
  const given = decisions.filter(({ decision }) => decision === 'approve').length;
  return useApprovalWords()('ofCount', { given, needed: count });
}

export function TestMark() {
  return (
    <Badge variant="default" miw="max-content">
      {useApprovalWords()('test')}
    </Badge>
  );
}

export function ForMembers({ children }: { children: ReactNode }) {
  const t = useApprovalWords();
  return useMe().member ? (
    children
  ) : (
    <Empty icon={IconUserOff} title={t('needsMember')} description={t('needsMemberWhy')} />
  );
}
