import { Alert } from '@mantine/core';
import { IconPlayerPause } from '@tabler/icons-react';
import { useLocation } from '@tanstack/react-router';
import { hooks } from '../api/client';
import { useMe } from '../session/me';
import { TextLink } from '../ui/links';
import { useRestoreWords } from './words';

/** On every other page, while callers are refused or tasks are held. */
export function RestoreNotice() {
  const t = useRestoreWords();
  const { may } = useMe();
  const { pathname } = useLocation();
  const { data } = hooks.useQuery('get', '/api/admin/restore', {});
  if (!data || (!data.isClosed && data.held === 0) || pathname === '/restore') return null;
  return (
    <Alert color="yellow" icon={<IconPlayerPause />} title={t('restored')} mb="md">
      {t(data.isClosed ? 'closed' : 'open')} {t('heldCount', { held: data.held })}{' '}
      {may('task:read') && (
        <TextLink to="/restore" underline="always">
          {t('details')}
        </TextLink>
      )}
    </Alert>
  );
}
