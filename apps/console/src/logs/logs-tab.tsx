import { Switch } from '@mantine/core';
import type { QueryKey } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { useState } from 'react';
import { answerOf, api, under } from '../api/client';
import { useMe } from '../session/me';
import { IN_ROW } from '../ui/dialogs';
import { FilterInput, FilterRow } from '../ui/filters';
import { ButtonLink } from '../ui/links';
import { periodOf } from '../ui/moments';
import { Section } from '../ui/page';
import { Forbidden, Loaded } from '../ui/states';
import { useWorkflow } from '../workflows/current';
import { LogLines, type ReadLines, useLog } from './log-lines';
import { PeriodLines } from './period-lines';
import { useLogWords } from './words';

const HEIGHT = 'max(20rem, 100dvh - 28rem)';

interface LatestLinesProps {
  logKey: QueryKey;
  read: ReadLines;
  isLive: boolean;
  linksTasks: boolean;
}

function LatestLines({ logKey, read, isLive, linksTasks }: LatestLinesProps) {
  return (
    <Loaded query={useLog(logKey, read, isLive)}>
      {(lines) => <LogLines lines={lines} height={HEIGHT} linksTasks={linksTasks} />}
    </Loaded>
  );
}

function Logs() {
  const t = useLogWords();
  const workflow = useWorkflow();
  const { may } = useMe();
  const navigate = useNavigate({ from: '/workflows/$workflowId/logs' });
  const search = useSearch({ from: '/shell/workflows/$workflowId/logs' });
  const { task, since, until } = search;
  const [isLive, setLive] = useState(true);
  const filter = { taskId: task, ...periodOf(search) };
  const read: ReadLines = (page) =>
    answerOf(
      api.GET('/api/admin/workflows/{workflowId}/logs', {
        params: { ...under(workflow).params, query: { ...page, ...filter } },
      }),
    );
  const log = { logKey: [workflow.id, filter], read, linksTasks: may('task:read', workflow.tenant) };
  const hasPeriod = Boolean(since ?? until);
  return (
    <Section
      title={t('title')}
      description={task ? t('ofTask', { task }) : t('about')}
      actions={
        <>
          {task && (
            <ButtonLink {...IN_ROW} from="/workflows/$workflowId/logs" to="." search={{ since, until }}>
              {t('all')}
            </ButtonLink>
          )}
          {!hasPeriod && (
            <Switch label={t('live')} checked={isLive} onChange={({ target }) => setLive(target.checked)} />
          )}
        </>
      }
    >
      <FilterRow>
        {(['since', 'until'] as const).map((name) => (
          <FilterInput
            key={name}
            type="datetime-local"
            label={t(name)}
            value={search[name]}
            onChange={(value) =>
              void navigate({ search: (old) => ({ ...old, [name]: value }), replace: true })
            }
          />
        ))}
      </FilterRow>
      {hasPeriod ? <PeriodLines {...log} height={HEIGHT} /> : <LatestLines {...log} isLive={isLive} />}
    </Section>
  );
}

export function LogsTab() {
  const { tenant } = useWorkflow();
  const { may } = useMe();
  return may('log:read', tenant) ? <Logs /> : <Forbidden need="log:read" />;
}
