/** The files of a message that is being written. Each is uploaded as soon as it is chosen. */
import { ActionIcon, FileButton, Loader, Pill } from '@mantine/core';
import { IconPaperclip } from '@tabler/icons-react';
import { z } from 'zod';
import { fetchWithoutLimit } from '../api/client';
import { useMessageWords } from './words';

export const attachmentSchema = z.object({ url: z.string(), filename: z.string(), mediaType: z.string() });

export type Attachment = z.output<typeof attachmentSchema>;

export type Upload = (file: File) => Promise<Attachment>;

/** The options of a call to a route that takes bytes. The browser streams them from the disk. */
export const bodyOfFile = (file: File) => ({
  body: '',
  bodySerializer: () => file,
  headers: { 'content-type': file.type || 'application/octet-stream' },
  fetch: fetchWithoutLimit,
});

export function AttachButton({ isBusy, onChoose }: { isBusy: boolean; onChoose: (files: File[]) => void }) {
  const t = useMessageWords();
  if (isBusy) return <Loader size={18} role="status" aria-label={t('uploading')} />;
  return (
    <FileButton multiple onChange={onChoose} inputProps={{ 'aria-label': t('attach') }}>
      {(props) => (
        <ActionIcon {...props} size={32} variant="subtle" color="gray" aria-label={t('attach')}>
          <IconPaperclip size={18} />
        </ActionIcon>
      )}
    </FileButton>
  );
}

export function Attachments({ files, onRemove }: { files: Attachment[]; onRemove?: (url: string) => void }) {
  const t = useMessageWords();
  if (files.length === 0) return null;
  return (
    <Pill.Group>
      {files.map(({ url, filename }) => (
        <Pill
          key={url}
          size="md"
          withRemoveButton={onRemove !== undefined}
          onRemove={() => onRemove?.(url)}
          removeButtonProps={{
            'aria-label': t('detach', { name: filename }),
            'aria-hidden': false,
            tabIndex: 0,
          }}
        >
          {filename}
        </Pill>
      ))}
    </Pill.Group>
  );
}
