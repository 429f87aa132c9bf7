import { Divider, Grid, Group, Paper, Text } from '@mantine/core';
import { IconFileOff, IconFileUnknown } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import { useDraft } from '../draft/draft';
import { isUnloaded, rewriting, textOf } from '../draft/files';
import { ConfirmDialog, IN_ROW } from '../ui/dialogs';
import { Empty } from '../ui/states';
import { CodeEditor } from './code-editor';
import { FileList } from './file-list';
import { useRevisionWords } from './words';

function RemoveFile({ path }: { path: string }) {
  const t = useRevisionWords();
  const { manifest, change } = useDraft();
  const navigate = useNavigate({ from: '/workflows/$workflowId/' });
  const others = manifest.steps.filter((step) => step !== path);
  if (path === manifest.path || others.length === 0 || !manifest.isReadable) return null;
  async function remove() {
    change([[path, null], ...(manifest.steps.includes(path) ? manifest.setting(['steps'], others) : [])]);
    await navigate({ search: {} });
  }
  return (
    <ConfirmDialog
      label={t('remove')}
      look={IN_ROW}
      title={t('removeTitle', { name: path })}
      description={t('removeFileWhy')}
      submit={remove}
    />
  );
}

function FileContent({ path }: { path: string }) {
  const t = useRevisionWords();
  const { files, saved, problem, isEditable, change } = useDraft();
  const file = files.find((each) => each.path === path);
  if (!file) return <Empty icon={IconFileOff} title={t('missing')} />;
  if (isUnloaded(file))
    return <Empty icon={IconFileUnknown} title={t('large')} description={t('largeWhy')} />;
  const text = textOf(file);
  if (text === undefined)
    return <Empty icon={IconFileUnknown} title={t('binary')} description={t('binaryWhy')} />;
  // A file that is down to one line no longer shows which line ends it had.
  const model = text.includes('\n') ? file : (saved.files.find((each) => each.path === path) ?? file);
  return (
    <>
      <CodeEditor
        key={path}
        path={path}
        label={t('editor', { file: path })}
        text={text}
        onChange={isEditable ? (typed) => change(rewriting(model, typed)) : undefined}
        fault={problem?.file === path ? problem : undefined}
      />
      <Divider />
      <Text size="xs" c="dimmed" px="sm" py={6}>
        {t('editorKeys')}
      </Text>
    </>
  );
}

export function CodeView({ file }: { file: string | undefined }) {
  const { manifest, isEditable } = useDraft();
  const path = file ?? manifest.steps[0] ?? manifest.path;
  return (
    <Grid>
      <Grid.Col span={{ base: 12, sm: 4, lg: 3 }}>
        <Paper withBorder p="sm">
          <FileList open={path} />
        </Paper>
      </Grid.Col>
      <Grid.Col span={{ base: 12, sm: 8, lg: 9 }}>
        <Paper withBorder style={{ overflow: 'hidden' }}>
          <Group justify="space-between" px="sm" mih={42}>
            <Text ff="monospace" size="sm" fw={500}>
              {path}
            </Text>
            {isEditable && <RemoveFile path={path} />}
          </Group>
          <Divider />
          <FileContent path={path} />
        </Paper>
      </Grid.Col>
    </Grid>
  );
}
