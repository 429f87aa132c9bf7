import { Badge, Group } from '@mantine/core';
import type { Answer } from '@moim/admin-client';
import { Status } from '../ui/status';
import { Health } from '../workflows/status';
import { useAgentWords } from './words';

export type Agent = Answer<'getAgent'>;

/** An external agent's card may have a name of nothing but spaces. */
export const titleOf = ({ name, workflow }: Agent): string => name.trim() || workflow;

export function AgentStatus({ agent: { active, listed, externalHealth } }: { agent: Agent }) {
  const t = useAgentWords();
  return (
    <Group gap={6}>
      <Status tone={active ? 'good' : 'idle'}>{t(active ? 'active' : 'inactive')}</Status>
      {externalHealth === 'unhealthy' && <Health health={externalHealth} />}
      {externalHealth && <Badge variant="default">{t('external')}</Badge>}
      {!listed && <Badge variant="default">{t('unlisted')}</Badge>}
    </Group>
  );
}
