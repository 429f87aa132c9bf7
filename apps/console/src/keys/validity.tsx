import { useState } from 'react';
import { Status } from '../ui/status';
import { useKeyWords } from './words';

/** Of an Auth Key or a tenant's token. */
export function Validity({
  of: { revokedAt, expiresAt },
}: {
  of: { revokedAt: string | null; expiresAt: string | null };
}) {
  const t = useKeyWords();
  const [now] = useState(Date.now);
  if (revokedAt) return <Status tone="idle">{t('revoked')}</Status>;
  if (expiresAt && Date.parse(expiresAt) < now) return <Status tone="waiting">{t('expired')}</Status>;
  return <Status tone="good">{t('valid')}</Status>;
}
