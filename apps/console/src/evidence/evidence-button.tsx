import { Checkbox } from '@mantine/core';
import { answerOf, api } from '../api/client';
import { useMe } from '../session/me';
import { download } from '../ui/copying';
import { FormDialog } from '../ui/dialogs';
import { useEvidenceWords } from './words';

const saveAs = (name: string, content: object) => download(name, `${JSON.stringify(content, null, 2)}\n`);

export function EvidenceButton({ taskId, tenant }: { taskId: string; tenant: string }) {
  const t = useEvidenceWords();
  const { may } = useMe();
  async function submit({ withDisclosures }: { withDisclosures: boolean }) {
    const params = { path: { taskId } };
    saveAs(
      `evidence-${taskId}.json`,
      await answerOf(api.POST('/api/admin/tasks/{taskId}/evidence', { params })),
    );
    if (!withDisclosures) return;
    const opened = await answerOf(api.POST('/api/admin/tasks/{taskId}/evidence/disclosures', { params }));
    saveAs(`disclosures-${taskId}.json`, opened);
  }
  if (!may('audit:read', tenant)) return null;
  return (
    <FormDialog
      label={t('evidence')}
      verb={t('download')}
      description={t('why')}
      look={{ variant: 'default' }}
      initial={{ withDisclosures: false }}
      submit={submit}
    >
      {(form) =>
        may('conversation:read', tenant) && (
          <Checkbox
            label={t('disclosures')}
            description={t('disclosuresWhy')}
            {...form.getInputProps('withDisclosures', { type: 'checkbox' })}
          />
        )
      }
    </FormDialog>
  );
}
