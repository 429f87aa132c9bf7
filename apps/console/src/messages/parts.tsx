/** The parts of a message or an artifact. */
import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import { isSpoken, isThought } from '@moim/protocol/model';
import { IconDownload, IconFile, IconPackage } from '@tabler/icons-react';
import { Base64 } from 'js-base64';
import { useCallback, useMemo } from 'react';
import { z } from 'zod';
import { answerOf, api } from '../api/client';
import { useFormats } from '../language/formats';
import { CodeBlock, download } from '../ui/copying';
import { IN_ROW } from '../ui/dialogs';
import { useAction } from '../ui/failure';
import { Markdown, SafeLink } from './markdown';
import { useMessageWords } from './words';

export const partSchema = z.object({
  text: z.string().optional(),
  raw: z.string().optional(),
  url: z.string().optional(),
  data: z.unknown().optional(),
  filename: z.string().optional(),
  mediaType: z.string().optional(),
  metadata: z.record(z.string(), z.unknown()).optional(),
});

export const artifactSchema = z.object({
  artifactId: z.string(),
  name: z.string().optional(),
  description: z.string().optional(),
  parts: z.array(partSchema),
});

export type Part = z.output<typeof partSchema>;
export type Artifact = z.output<typeof artifactSchema>;

export const textOf = (parts: Part[]): string =>
  parts
    .filter(isSpoken)
    .flatMap(({ text }) => text ?? [])
    .join('\n');

export const isFile = ({ raw, url }: Part): boolean => (raw ?? url) !== undefined;

/** A file that the platform has stored. Its URL needs an Auth Key, so the console fetches it through admin-api. */
const storedSchema = z
  .object({
    url: z.string().regex(/\/files\/[\da-f-]{36}$/),
    metadata: z.object({ 'moim/file': z.object({ size: z.number() }) }),
  })
  .transform(({ url, metadata }) => ({ fileId: url.slice(-36), size: metadata['moim/file'].size }));

/** No SVG, which can hold scripts. */
const PICTURES = /^image\/(png|jpeg|gif|webp|avif)$/;

function Picture({ bytes, type, name }: { bytes: BlobPart; type: string; name: string }) {
  const show = useCallback(
    (picture: HTMLImageElement) => {
      const url = URL.createObjectURL(new Blob([bytes], { type }));
      picture.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [bytes, type],
  );
  return <img ref={show} alt={name} style={{ maxWidth: '100%', maxHeight: 320, alignSelf: 'flex-start' }} />;
}

function FilePart({ part }: { part: Part }) {
  const { raw, filename, mediaType = '' } = part;
  const stored = storedSchema.safeParse(part).data;
  const url = stored ? undefined : part.url;
  const t = useMessageWords();
  const formats = useFormats();
  const bytes = useMemo(
    () => (raw === undefined ? undefined : new Uint8Array(Base64.toUint8Array(raw))),
    [raw],
  );
  const name = filename ?? t('file');
  const size = stored?.size ?? bytes?.length;
  const fetching = useAction(async (fileId: string) => {
    const params = { path: { fileId } };
    // An empty answer has no data.
    download(
      name,
      size === 0 ? '' : await answerOf(api.GET('/api/admin/files/{fileId}', { params, parseAs: 'blob' })),
    );
  });
  return (
    <Stack gap={6}>
      {bytes && PICTURES.test(mediaType) && <Picture bytes={bytes} type={mediaType} name={name} />}
      <Group gap="xs" wrap="nowrap">
        <IconFile size={20} style={{ flex: 'none' }} />
        <div className="markdown" style={{ flex: 1 }}>
          <SafeLink href={url}>{name}</SafeLink>
          <Text size="xs" c="dimmed">
            {[mediaType, size !== undefined && formats.bytes(size), url].filter(Boolean).join(' · ')}
          </Text>
        </div>
        {size !== undefined && (
          <Button
            {...IN_ROW}
            flex="none"
            leftSection={<IconDownload size={14} />}
            loading={fetching.isPending}
            onClick={() => (stored ? fetching.mutate(stored.fileId) : download(name, bytes ?? ''))}
          >
            {t('download')}
          </Button>
        )}
      </Group>
    </Stack>
  );
}

interface Showing {
  /** Text shows exactly as it was written, and not as Markdown. */
  isVerbatim?: boolean;
}

export function Parts({ parts, isVerbatim }: Showing & { parts: Part[] }) {
  const t = useMessageWords();
  return parts.map((part, index) => {
    if (part.text !== undefined && isThought(part))
      return (
        <details key={index}>
          <Text component="summary" size="xs" c="dimmed">
            {t('thought')}
          </Text>
          <Markdown text={part.text} isVerbatim={isVerbatim} />
        </details>
      );
    if (part.text !== undefined) return <Markdown key={index} text={part.text} isVerbatim={isVerbatim} />;
    if (isFile(part)) return <FilePart key={index} part={part} />;
    return <CodeBlock key={index} label={t('data')} text={JSON.stringify(part.data ?? null, null, 2)} />;
  });
}

export function ArtifactCard({
  artifact: { name, description, parts },
  isVerbatim,
}: Showing & { artifact: Artifact }) {
  const t = useMessageWords();
  return (
    <Paper withBorder p="sm">
      <Stack gap="xs">
        <Group gap={6} wrap="nowrap">
          <IconPackage size={16} style={{ flex: 'none' }} />
          <Text size="sm" fw={600}>
            {name ?? t('artifact')}
          </Text>
        </Group>
        {description && (
          <Text size="xs" c="dimmed">
            {description}
          </Text>
        )}
        <Parts parts={parts} isVerbatim={isVerbatim} />
      </Stack>
    </Paper>
  );
}
