/** Takes a workflow out of service. An external agent, which is never deployed, also comes back here. */
import { Button, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import { register } from '../agents/registration';
import { api, under } from '../api/client';
import { Refusal } from '../api/refusal';
import { useMe } from '../session/me';
import { ConfirmDialog, FormDialog } from '../ui/dialogs';
import { useAction } from '../ui/failure';
import { useWorkflow } from './current';
import { useWorkflowWords } from './words';

export function EndingButtons() {
  const t = useWorkflowWords();
  const workflow = useWorkflow();
  const { may } = useMe();
  const navigate = useNavigate();
  const { name, tenant, state, external } = workflow;
  const starting = useAction(async () => external && register(workflow, external));
  async function remove({ typed }: { typed: string }) {
    if (typed.trim().normalize() !== name) throw new Refusal(400, t('otherName'));
    await api.DELETE('/api/admin/workflows/{workflowId}', under(workflow));
    await navigate({ to: '/workflows', ignoreBlocker: true });
  }
  return (
    <>
      {may('workflow:delete', tenant) && (
        <FormDialog
          label={t('delete')}
          look={{ variant: 'default' }}
          title={t('deleteTitle', { name })}
          description={t('deleteWhy')}
          dangerous
          initial={{ typed: '' }}
          causeAt="typed"
          submit={remove}
        >
          {(form) => (
            <TextInput
              label={t('typeName')}
              autoComplete="off"
              data-autofocus
              {...form.getInputProps('typed')}
            />
          )}
        </FormDialog>
      )}
      {may('workflow:write', tenant) && (state === 'serving' || state === 'deploying') && (
        <ConfirmDialog
          label={t('stop')}
          look={{ variant: 'default' }}
          title={t('stopTitle', { name })}
          description={t(external ? 'stopExternalWhy' : 'stopWhy')}
          submit={() => api.POST('/api/admin/workflows/{workflowId}/stop', under(workflow))}
        />
      )}
      {external && state === 'stopped' && may('a2a_agent:write', tenant) && (
        <Button loading={starting.isPending} onClick={() => starting.mutate()}>
          {t('start')}
        </Button>
      )}
    </>
  );
}
