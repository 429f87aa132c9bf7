import { SegmentedControl, Stack } from '@mantine/core';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { useMe } from '../session/me';
import { useWorkflow } from '../workflows/current';
import { WithCode } from '../workflows/with-code';
import { CodeView } from './code-view';
import { History } from './history';
import { Secrets } from './secrets';
import { Variables } from './variables';
import { useRevisionWords } from './words';

const VIEWS = ['code', 'variables', 'history'] as const;

export function RevisionsTab() {
  const t = useRevisionWords();
  const { tenant } = useWorkflow();
  const { may } = useMe();
  const navigate = useNavigate({ from: '/workflows/$workflowId/' });
  const { view = 'code', file, ...pair } = useSearch({ from: '/shell/workflows/$workflowId/' });
  return (
    <WithCode>
      <Stack>
        <SegmentedControl
          aria-label={t('view')}
          style={{ alignSelf: 'flex-start' }}
          value={view}
          data={VIEWS.map((value) => ({ value, label: t(value) }))}
          onChange={(chosen) => void navigate({ search: { view: chosen === 'code' ? undefined : chosen } })}
        />
        {view === 'code' && <CodeView file={file} />}
        {view === 'variables' && <Variables />}
        {view === 'variables' && may('secret:read', tenant) && <Secrets />}
        {view === 'history' && <History pair={pair} />}
      </Stack>
    </WithCode>
  );
}
