/** How a deployment is going, and where one has gone wrong. */
import { Alert, Code, Progress, Stack, Text } from '@mantine/core';
import { IconAlertTriangle, IconRocket } from '@tabler/icons-react';
import stripAnsi from 'strip-ansi';
import type { Workflow } from '../api/client';
import type { Problem } from '../api/refusal';
import { TextLink } from '../ui/links';
import { useWorkflow } from './current';
import { useWorkflowWords } from './words';

type Rollout = Pick<NonNullable<Workflow['latestDeployment']>, 'state' | 'progress'>;

const STAGES = ['queued', 'starting the sandbox', 'installing', 'importing the steps', 'switching'] as const;

export function RolloutProgress({
  title,
  rollout: { state, progress },
}: {
  title: string;
  rollout: Rollout;
}) {
  const t = useWorkflowWords();
  const stage = state === 'ready' ? 'switching' : STAGES.find((each) => each === progress);
  const done = (1 + STAGES.indexOf(stage ?? 'starting the sandbox')) / (1 + STAGES.length);
  return (
    <Alert role="status" icon={<IconRocket />} title={title}>
      <Text size="sm" mb="xs">
        {stage ? t(stage) : progress}
      </Text>
      <Progress aria-label={t('progress')} value={100 * done} animated />
    </Alert>
  );
}

export function ProblemAlert({ title, problem }: { title: string; problem: Problem }) {
  const t = useWorkflowWords();
  const workflow = useWorkflow();
  const { message, file, line, detail } = problem;
  return (
    <Alert color="red" icon={<IconAlertTriangle />} title={title}>
      <Stack gap={6} fz="sm" align="flex-start">
        {file && (
          <TextLink
            to="/workflows/$workflowId"
            params={{ workflowId: String(workflow.id) }}
            search={{ file }}
            c="inherit"
            underline="always"
          >
            {line ? t('place', { file, line }) : file}
          </TextLink>
        )}
        <Text size="sm">{message}</Text>
        {detail && (
          <details style={{ maxWidth: '100%' }}>
            <summary>{t('traceback')}</summary>
            <Code block tabIndex={0} mt={6} mah={280}>
              {stripAnsi(detail)}
            </Code>
          </details>
        )}
      </Stack>
    </Alert>
  );
}
