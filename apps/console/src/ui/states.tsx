/** What stands in a view's place while it loads, when it is empty, and when it cannot be shown. */
import { Alert, Button, Center, EmptyState, Skeleton, Stack } from '@mantine/core';
import { type Icon, IconLock, IconMapOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { hasStatus } from '../api/refusal';
import { Failure } from './failure';
import { useUiWords } from './words';

export interface EmptyProps {
  icon: Icon;
  title: string;
  description?: string;
  children?: ReactNode;
}

export function Empty({ icon: Picture, ...rest }: EmptyProps) {
  return (
    <EmptyState size="sm" py="xl" px="md" icon={<Picture stroke={1.4} />} withIndicatorBackground {...rest} />
  );
}

export function NotFound() {
  const t = useUiWords();
  return <Empty icon={IconMapOff} title={t('notFound')} description={t('notFoundWhy')} />;
}

export function Forbidden({ need }: { need: string }) {
  const t = useUiWords();
  const why = need === 'administrator' ? t('needsAdministrator') : t('needs', { permission: need });
  return <Empty icon={IconLock} title={t('forbidden')} description={why} />;
}

export function Loading() {
  const t = useUiWords();
  return (
    <Stack role="status" aria-label={t('loading')} gap="sm" py="sm">
      {['40%', '100%', '100%', '75%'].map((width, index) => (
        <Skeleton key={index} h={22} w={width} />
      ))}
    </Stack>
  );
}

interface Query<Data> {
  data: Data | undefined;
  error: unknown;
  refetch: () => unknown;
}

/** What has been read stays while it cannot be read again, so that nothing typed into it is lost. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: Query<Data>;
  children: (data: Data) => ReactNode;
}) {
  const t = useUiWords();
  const { data, error, refetch } = query;
  if (data !== undefined) {
    return (
      <>
        {hasStatus(error, 404) && (
          <Alert color="yellow" icon={<IconMapOff />} title={t('gone')}>
            {t('notFoundWhy')}
          </Alert>
        )}
        {!hasStatus(error, 401, 404) && <Failure error={error} title={t('outdated')} retry={refetch} />}
        {children(data)}
      </>
    );
  }
  if (hasStatus(error, 404)) return <NotFound />;
  return error ? <Failure error={error} title={t('couldNotLoad')} retry={refetch} /> : <Loading />;
}

interface Pages {
  hasNextPage: boolean;
  isFetchingNextPage: boolean;
  fetchNextPage: () => unknown;
}

export function ShowMore({ pages, label }: { pages: Pages; label?: string }) {
  const t = useUiWords();
  if (!pages.hasNextPage) return null;
  return (
    <Center>
      <Button
        variant="default"
        size="xs"
        loading={pages.isFetchingNextPage}
        onClick={() => void pages.fetchNextPage()}
      >
        {label ?? t('more')}
      </Button>
    </Center>
  );
}
