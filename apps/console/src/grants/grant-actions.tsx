import { Text } from '@mantine/core';
import type { Answer } from '@moim/admin-client';
import { api, hooks } from '../api/client';
import { LIVE } from '../api/queries';
import { GrantNotice } from '../managed/managed';
import { useMe } from '../session/me';
import { ConfirmDialog, IN_ROW } from '../ui/dialogs';
import { Status } from '../ui/status';
import { useGrantWords } from './words';

export type Grant = Answer<'approveGrant'>;

const TONES = {
  requested: 'waiting',
  granted: 'good',
  refused: 'idle',
  revoked: 'idle',
  'key-on-its-way': 'busy',
  'caller-not-deployed': 'waiting',
  'agent-stopped': 'waiting',
  'agent-deleted': 'idle',
} as const;

export function useGrants() {
  return hooks.useQuery('get', '/api/admin/grants', {}, { ...LIVE, enabled: useMe().may('grant:read') });
}

/** "Granted" alone means that calls get through. */
export function GrantStatus({ state, obstacle, delivered = true }: Pick<Grant, 'state'> & Partial<Grant>) {
  const t = useGrantWords();
  const shown = obstacle ?? (state === 'granted' && !delivered ? 'key-on-its-way' : state);
  return (
    <>
      <Status tone={TONES[shown]}>{t(shown)}</Status>
      {obstacle === 'caller-not-deployed' && (
        <Text size="xs" c="dimmed" mt={4} maw={170}>
          {t('deployCaller')}
        </Text>
      )}
    </>
  );
}

/** The callee's tenant decides. Either side may have the key replaced. */
export function GrantActions({ grant: { id, caller, callee, state, obstacle, version } }: { grant: Grant }) {
  const t = useGrantWords();
  const { may } = useMe();
  const params = { path: { grantId: id } };
  const decides = may('grant:write', callee) && obstacle !== 'agent-deleted';
  return (
    <>
      {state === 'granted' && (decides || may('grant:write', caller)) && (
        <ConfirmDialog
          label={t('rotate')}
          look={IN_ROW}
          description={t('rotateWhy')}
          dangerous={false}
          submit={() => api.POST('/api/admin/grants/{grantId}/rotate', { params })}
        />
      )}
      {decides && state !== 'granted' && (
        <ConfirmDialog
          label={t('grant')}
          look={IN_ROW}
          description={t('grantWhy', { caller, callee })}
          dangerous={false}
          submit={() => api.POST('/api/admin/grants/{grantId}/approve', { params, body: { version } })}
        />
      )}
      {decides && (state === 'granted' || state === 'requested') && (
        <ConfirmDialog
          label={t(state === 'granted' ? 'revoke' : 'refuse')}
          look={IN_ROW}
          description={t('revokeWhy', { caller, callee })}
          submit={() => api.POST('/api/admin/grants/{grantId}/revoke', { params, body: { version } })}
        >
          {() => <GrantNotice caller={caller} callee={callee} />}
        </ConfirmDialog>
      )}
    </>
  );
}
