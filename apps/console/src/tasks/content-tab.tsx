import { Grid, Paper, Stack, Text } from '@mantine/core';
import { IconPackageOff } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { z } from 'zod';
import { answerOf, api } from '../api/client';
import { ArtifactCard, artifactSchema, Parts, partSchema } from '../messages/parts';
import { Section } from '../ui/page';
import { Empty, Loaded } from '../ui/states';
import { ReadableTask } from './readable-task';
import { useTaskWords } from './words';

const contentSchema = z.object({
  history: z
    .array(z.object({ role: z.enum(['ROLE_USER', 'ROLE_AGENT']), parts: z.array(partSchema) }))
    .default([]),
  artifacts: z.array(artifactSchema).default([]),
});

/** Each read is audited, so it is read again only when the task has moved on. */
function Content({ taskId, changes }: { taskId: string; changes: number }) {
  const t = useTaskWords();
  const query = useQuery({
    queryKey: ['task content', taskId, changes],
    queryFn: async () =>
      contentSchema.parse(
        (await answerOf(api.GET('/api/admin/tasks/{taskId}', { params: { path: { taskId } } }))).task,
      ),
    staleTime: 'static',
    gcTime: 0,
  });
  return (
    <Loaded query={query}>
      {({ history, artifacts }) => (
        <Grid>
          <Grid.Col span={{ base: 12, md: 7 }}>
            <Section title={t('history')} description={t('audited')}>
              {history.map(({ role, parts }, index) => (
                <Paper
                  key={index}
                  withBorder
                  p="sm"
                  bg={role === 'ROLE_USER' ? 'var(--moim-canvas)' : undefined}
                >
                  <Stack gap={6}>
                    <Text size="xs" fw={600} c="dimmed">
                      {t(role)}
                    </Text>
                    <Parts parts={parts} isVerbatim />
                  </Stack>
                </Paper>
              ))}
            </Section>
          </Grid.Col>
          <Grid.Col span={{ base: 12, md: 5 }}>
            <Section title={t('artifacts')}>
              {artifacts.length === 0 && <Empty icon={IconPackageOff} title={t('noArtifacts')} />}
              {artifacts.map((artifact) => (
                <ArtifactCard key={artifact.artifactId} artifact={artifact} isVerbatim />
              ))}
            </Section>
          </Grid.Col>
        </Grid>
      )}
    </Loaded>
  );
}

export function ContentTab() {
  return <ReadableTask>{({ id, states }) => <Content taskId={id} changes={states.length} />}</ReadableTask>;
}
