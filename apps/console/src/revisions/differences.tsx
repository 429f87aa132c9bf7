import './code.css';
import { Code, Group, Stack, Text } from '@mantine/core';
import { IconEqual } from '@tabler/icons-react';
import { hooks, under } from '../api/client';
import { Empty, Loaded } from '../ui/states';
import { Status } from '../ui/status';
import { useWorkflow } from '../workflows/current';
import { useRevisionWords } from './words';

const CHANGES = {
  added: ['good', 'added'],
  removed: ['bad', 'removed'],
  changed: ['busy', 'edited'],
} as const;

function Patch({ path, patch }: { path: string; patch: string }) {
  const lines = patch
    .replace(/^--- .*\n\+\+\+ .*\n/m, '')
    .trimEnd()
    .split('\n');
  return (
    <Code block className="patch" role="group" aria-label={path} tabIndex={0} px={0} mah={480}>
      {lines.map((line, index) => {
        const Line = line.startsWith('+') ? 'ins' : line.startsWith('-') ? 'del' : 'span';
        return <Line key={index}>{line}</Line>;
      })}
    </Code>
  );
}

export function Differences({ from, to }: { from: number; to: number }) {
  const t = useRevisionWords();
  const workflow = useWorkflow();
  const params = { ...under(workflow).params, query: { from, to } };
  const query = hooks.useQuery(
    'get',
    '/api/admin/workflows/{workflowId}/diff',
    { params },
    { staleTime: 'static' },
  );
  return (
    <Loaded query={query}>
      {({ files }) =>
        files.length === 0 ? (
          <Empty icon={IconEqual} title={t('same')} />
        ) : (
          files.map(({ path, change, patch }) => (
            <Stack key={path} gap={6}>
              <Group gap="xs">
                <Text ff="monospace" size="sm" fw={500}>
                  {path}
                </Text>
                <Status tone={CHANGES[change][0]}>{t(CHANGES[change][1])}</Status>
              </Group>
              {patch === null ? <Text size="sm">{t('noPatch')}</Text> : <Patch path={path} patch={patch} />}
            </Stack>
          ))
        )
      }
    </Loaded>
  );
}
