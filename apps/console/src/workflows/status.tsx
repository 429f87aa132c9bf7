import { Group } from '@mantine/core';
import type { Workflow } from '../api/client';
import { Status, type Tone } from '../ui/status';
import { useWorkflowWords } from './words';

const STATES: Record<Workflow['state'], Tone> = {
  serving: 'good',
  deploying: 'busy',
  stopped: 'idle',
  failed: 'bad',
  saved: 'idle',
};
const HEALTHS = {
  healthy: 'good',
  degraded: 'waiting',
  starting: 'busy',
  unhealthy: 'bad',
  asleep: 'idle',
} as const;

export const healthOf = ({ external, sandbox }: Workflow) => external?.health ?? sandbox.health;

export function Health({ health }: { health: ReturnType<typeof healthOf> }) {
  const t = useWorkflowWords();
  return health !== 'none' && <Status tone={HEALTHS[health]}>{t(health)}</Status>;
}

/** Its health shows only when that is news. */
export function WorkflowStatus({ workflow }: { workflow: Workflow }) {
  const t = useWorkflowWords();
  const health = healthOf(workflow);
  return (
    <Group gap={6}>
      <Status tone={STATES[workflow.state]}>{t(workflow.state)}</Status>
      {health !== 'healthy' && <Health health={health} />}
      {workflow.paused && <Status tone="waiting">{t('paused')}</Status>}
    </Group>
  );
}
