import { Switch } from '@mantine/core';
import { useSearch } from '@tanstack/react-router';
import { useState } from 'react';
import { answerOf, api, under } from '../api/client';
import { useMe } from '../session/me';
import { IN_ROW } from '../ui/dialogs';
import { ButtonLink } from '../ui/links';
import { Section } from '../ui/page';
import { Forbidden, Loaded } from '../ui/states';
import { useWorkflow } from '../workflows/current';
import { LogLines, useLog } from './log-lines';
import { useLogWords } from './words';

function Logs() {
  const t = useLogWords();
  const workflow = useWorkflow();
  const { may } = useMe();
  const { task } = useSearch({ from: '/shell/workflows/$workflowId/logs' });
  const [isLive, setLive] = useState(true);
  const log = useLog(
    [workflow.id, task],
    (page) =>
      answerOf(
        api.GET('/api/admin/workflows/{workflowId}/logs', {
          params: { ...under(workflow).params, query: { ...page, taskId: task } },
        }),
      ),
    isLive,
  );
  return (
    <Section
      title={t('title')}
      description={task ? t('ofTask', { task }) : t('about')}
      actions={
        <>
          {task && (
            <ButtonLink {...IN_ROW} from="/workflows/$workflowId/logs" to="." search={{}}>
              {t('all')}
            </ButtonLink>
          )}
          <Switch label={t('live')} checked={isLive} onChange={({ target }) => setLive(target.checked)} />
        </>
      }
    >
      <Loaded query={log}>
        {(lines) => (
          <LogLines
            lines={lines}
            height="max(20rem, 100dvh - 23rem)"
            linksTasks={may('task:read', workflow.tenant)}
          />
        )}
      </Loaded>
    </Section>
  );
}

export function LogsTab() {
  const { tenant } = useWorkflow();
  const { may } = useMe();
  return may('log:read', tenant) ? <Logs /> : <Forbidden need="log:read" />;
}
