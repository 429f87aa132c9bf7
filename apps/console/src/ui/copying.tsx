import { ActionIcon, Alert, Box, Code, CopyButton, Group, Stack, Text, Tooltip } from '@mantine/core';
import { IconCheck, IconCopy, IconEyeOff } from '@tabler/icons-react';
import { use, useEffect } from 'react';
import { PutOffSignIn } from '../session/me';
import { useUiWords } from './words';

/** Browsers give a page the clipboard only over HTTPS or on loopback. */
function Copy({ text }: { text: string }) {
  const t = useUiWords();
  if (!isSecureContext) return null;
  return (
    <CopyButton value={text}>
      {({ copied, copy }) => (
        <Tooltip label={t(copied ? 'copied' : 'copy')}>
          <ActionIcon variant="default" aria-label={t(copied ? 'copied' : 'copy')} onClick={copy}>
            {copied ? <IconCheck size={16} /> : <IconCopy size={16} />}
          </ActionIcon>
        </Tooltip>
      )}
    </CopyButton>
  );
}

export function CopyLine({ text }: { text: string }) {
  return (
    <Group gap="xs" wrap="nowrap">
      <Code style={{ userSelect: 'all' }}>{text}</Code>
      <Copy text={text} />
    </Group>
  );
}

export function CodeBlock({ text, label }: { text: string; label: string }) {
  return (
    <Box pos="relative" miw={0}>
      <Code block role="group" aria-label={label} tabIndex={0} mah={420} mih={40} pr={44}>
        {text}
      </Code>
      <Box pos="absolute" top={6} right={6}>
        <Copy text={text} />
      </Box>
    </Box>
  );
}

export function ShownOnce({ label, secret }: { label: string; secret: string }) {
  const t = useUiWords();
  // The session may end meanwhile, and the request to sign in would cover the secret.
  const putOffSignIn = use(PutOffSignIn);
  useEffect(() => putOffSignIn(), [putOffSignIn]);
  return (
    <Stack gap="xs">
      <Alert color="yellow" icon={<IconEyeOff />}>
        {t('shownOnce')}
      </Alert>
      <Box role="group" aria-label={label}>
        <Text size="sm" fw={500} mb={4}>
          {label}
        </Text>
        <CopyLine text={secret} />
      </Box>
    </Stack>
  );
}

/** Saved as bytes of no type, so that a browser never runs it as a page of this origin. */
export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
