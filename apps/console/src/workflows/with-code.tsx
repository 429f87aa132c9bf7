import { IconWorld } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../ui/links';
import { Empty } from '../ui/states';
import { useWorkflow } from './current';
import { useWorkflowWords } from './words';

/** A tab about the workflow's files, which an external agent does not have. */
export function WithCode({ children }: { children: ReactNode }) {
  const t = useWorkflowWords();
  const { external, cardId } = useWorkflow();
  if (!external) return children;
  return (
    <Empty icon={IconWorld} title={t('external')} description={t('externalWhy')}>
      <ButtonLink variant="default" to="/agents/$cardId" params={{ cardId: String(cardId) }}>
        {t('seeAgent')}
      </ButtonLink>
    </Empty>
  );
}
