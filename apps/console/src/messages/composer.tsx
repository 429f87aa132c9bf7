import { ActionIcon, Alert, Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { isSettled, isTerminal } from '@moim/protocol/model';
import { IconArrowUp, IconPlayerStopFilled } from '@tabler/icons-react';
import { type KeyboardEvent, useRef } from 'react';
import { IN_ROW } from '../ui/dialogs';
import { Failure, useAction } from '../ui/failure';
import { AttachButton, Attachments, type Upload } from './attachments';
import type { Outbox } from './outbox';
import { asksCaller, Sent, type Transcript } from './turn';
import { useMessageWords } from './words';

/** The message that no task shows yet. */
export function Unconfirmed({ outbox: { outgoing, isSending, resend, edit } }: { outbox: Outbox }) {
  const t = useMessageWords();
  if (!outgoing) return null;
  return (
    <Stack gap={4} align="flex-end">
      {outgoing.text && <Sent>{outgoing.text}</Sent>}
      <Attachments files={outgoing.files ?? []} />
      <Text size="xs" c="dimmed">
        {t(isSending ? 'sending' : 'unconfirmed')}
      </Text>
      {!isSending && (
        <Group gap={6}>
          <Button {...IN_ROW} onClick={edit}>
            {t('edit')}
          </Button>
          <Button size="compact-sm" onClick={resend}>
            {t('resend')}
          </Button>
        </Group>
      )}
    </Stack>
  );
}

/** An input method takes Enter to finish a syllable. Safari reports that only by this code. */
function isComposing({ nativeEvent }: KeyboardEvent): boolean {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing has replaced it there
  return nativeEvent.isComposing || nativeEvent.keyCode === 229;
}

interface ComposerProps {
  outbox: Outbox;
  latest: Transcript | undefined;
  /** False while it is not known whether a message would answer a question, or nobody would take it. */
  isReady: boolean;
  upload: Upload;
  cancel?: (taskId: string) => Promise<unknown>;
}

export function Composer({ outbox, latest, isReady, upload, cancel }: ComposerProps) {
  const t = useMessageWords();
  const input = useRef<HTMLTextAreaElement>(null);
  const canceling = useAction(async (taskId: string) => {
    input.current?.focus();
    return cancel?.(taskId);
  });
  const attaching = useAction(async (chosen: File[]) => {
    for (const file of chosen) outbox.attach(await upload(file));
  });
  const { text, files, isOvertaken, outgoing, isSending, error } = outbox;
  const asks = latest !== undefined && asksCaller(latest);
  const maySend =
    isReady &&
    (text.trim() !== '' || files.length > 0) &&
    !attaching.isPending &&
    !isOvertaken &&
    !outgoing &&
    !isSending &&
    (!latest || isSettled(latest.state));
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.shiftKey || isComposing(event)) return;
    event.preventDefault();
    if (maySend) outbox.send();
  }
  return (
    <Stack gap={6}>
      <Failure error={error} />
      {isReady && isOvertaken && (
        <Alert color="yellow" p="xs">
          <Group justify="space-between" gap="xs">
            {t('overtaken')}
            <Button {...IN_ROW} onClick={outbox.keep}>
              {t('keep')}
            </Button>
          </Group>
        </Alert>
      )}
      <Attachments files={files} onRemove={outbox.detach} />
      <Textarea
        ref={input}
        size="md"
        aria-label={t('message')}
        placeholder={t(asks ? 'answer' : 'write')}
        autosize
        maxRows={8}
        autoFocus
        data-autofocus
        enterKeyHint="send"
        value={text}
        onChange={({ target }) => outbox.type(target.value)}
        onKeyDown={onKeyDown}
        leftSection={<AttachButton isBusy={attaching.isPending} onChoose={attaching.mutate} />}
        rightSection={
          <ActionIcon size={32} aria-label={t('send')} disabled={!maySend} onClick={outbox.send}>
            <IconArrowUp size={18} />
          </ActionIcon>
        }
      />
      <Group justify="space-between" mih={26} wrap="nowrap">
        <Text size="xs" c="dimmed" className={asks ? undefined : 'keyboard-hint'}>
          {t(asks ? 'continues' : 'keys')}
        </Text>
        {cancel && latest && !isTerminal(latest.state) && (
          <Button
            {...IN_ROW}
            flex="none"
            leftSection={<IconPlayerStopFilled size={12} />}
            loading={canceling.isPending}
            onClick={() => canceling.mutate(latest.id)}
          >
            {t('cancel')}
          </Button>
        )}
      </Group>
    </Stack>
  );
}
