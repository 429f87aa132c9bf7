import { ActionIcon, Group, Stack, Text, TextInput, Title } from '@mantine/core';
import { IconArrowDown, IconArrowUp, IconFile, IconPlus } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Refusal } from '../api/refusal';
import { useDraft } from '../draft/draft';
import { type Changes, fileOf, LATER_STEP } from '../draft/files';
import { FormDialog, IN_ROW } from '../ui/dialogs';
import { MenuLink } from '../ui/links';
import { useRevisionWords } from './words';

const FROM = '/workflows/$workflowId/';

function AddFile({ isStep }: { isStep: boolean }) {
  const t = useRevisionWords();
  const { files, manifest, change } = useDraft();
  const navigate = useNavigate({ from: FROM });
  async function add({ name }: { name: string }) {
    const typed = name.trim().normalize();
    if (typed.split('/').some((piece) => /^\.{0,2}$/.test(piece))) throw new Refusal(400, t('badPath'));
    const path = isStep && !typed.endsWith('.py') ? `${typed}.py` : typed;
    const exists = files.some((file) => file.path === path);
    // A file that is there already may become a step.
    if (isStep ? manifest.steps.includes(path) : exists) throw new Refusal(400, t('taken'));
    const made: Changes = exists ? [] : [[path, fileOf(path, isStep ? LATER_STEP : '').content]];
    change(isStep ? [...made, ...manifest.setting(['steps'], [...manifest.steps, path])] : made);
    await navigate({ search: { file: path } });
  }
  return (
    <FormDialog
      label={t(isStep ? 'addStep' : 'addFile')}
      verb={t('add')}
      look={{ ...IN_ROW, leftSection: <IconPlus size={14} />, mt: 6 }}
      initial={{ name: '' }}
      causeAt="name"
      submit={add}
    >
      {(form) => (
        <TextInput
          label={t('fileName')}
          description={t(isStep ? 'stepName' : 'otherName')}
          required
          data-autofocus
          {...form.getInputProps('name')}
        />
      )}
    </FormDialog>
  );
}

function StepMovers({ file, index }: { file: string; index: number }) {
  const t = useRevisionWords();
  const { manifest, change } = useDraft();
  const moves = [
    { to: index - 1, label: t('moveUp', { file }), icon: <IconArrowUp size={14} /> },
    { to: index + 1, label: t('moveDown', { file }), icon: <IconArrowDown size={14} /> },
  ];
  return moves.map(({ to, label, icon }) => (
    <ActionIcon
      key={label}
      variant="default"
      size={24}
      aria-label={label}
      disabled={to < 0 || to >= manifest.steps.length}
      onClick={() =>
        change(manifest.setting(['steps'], manifest.steps.toSpliced(index, 1).toSpliced(to, 0, file)))
      }
    >
      {icon}
    </ActionIcon>
  ));
}

export function FileList({ open }: { open: string }) {
  const t = useRevisionWords();
  const { files, manifest, isEditable } = useDraft();
  const { steps } = manifest;
  const isAgent = manifest.has(['agent']);
  const mayOrder = isEditable && manifest.isReadable && !isAgent;
  const linkTo = (file: string, mark: ReactNode) => (
    <MenuLink
      key={file}
      from={FROM}
      to="."
      search={{ file }}
      label={file}
      leftSection={mark}
      active={file === open}
      py={4}
      bdrs="md"
    />
  );
  return (
    <Stack gap={2} align="stretch">
      <Title order={2}>{t(isAgent ? 'agent' : 'steps')}</Title>
      <Text size="xs" c="dimmed" mb={4}>
        {t(isAgent ? 'agentWhy' : 'stepsWhy')}
      </Text>
      {steps.map((file, index) => (
        <Group key={file} gap={4} wrap="nowrap">
          {linkTo(
            file,
            <Text size="xs" w={16} ta="center">
              {index + 1}
            </Text>,
          )}
          {mayOrder && steps.length > 1 && <StepMovers file={file} index={index} />}
        </Group>
      ))}
      {mayOrder && <AddFile isStep />}
      <Title order={2} mt="md" mb={4}>
        {t('files')}
      </Title>
      <Stack gap={2} mah={320} style={{ overflowY: 'auto' }}>
        {files
          .filter(({ path }) => !steps.includes(path))
          .map(({ path }) => linkTo(path, <IconFile size={16} />))}
      </Stack>
      {isEditable && <AddFile isStep={false} />}
    </Stack>
  );
}
