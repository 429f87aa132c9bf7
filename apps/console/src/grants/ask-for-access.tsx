import { NativeSelect } from '@mantine/core';
import { answerOf, api, hooks, nameOf } from '../api/client';
import { Refusal } from '../api/refusal';
import { withChanges } from '../draft/files';
import { Manifest } from '../draft/manifest';
import { readLatest } from '../draft/revisions';
import { ManagedNotice } from '../managed/managed';
import { useMe } from '../session/me';
import { FormDialog } from '../ui/dialogs';
import { announce } from '../ui/failure';
import { useGrantWords } from './words';

/** A workflow asks by naming the agent under `calls`, so its files stay the one place that says whom it calls. */
export function AskForAccess({ callee }: { callee: string }) {
  const t = useGrantWords();
  const { may } = useMe();
  const { data } = hooks.useQuery('get', '/api/admin/workflows');
  const callers =
    data?.workflows.filter(
      (each) => !each.external && nameOf(each) !== callee && may('workflow:write', each.tenant),
    ) ?? [];
  async function ask({ caller }: { caller: string }) {
    const workflow = callers.find((each) => nameOf(each) === caller);
    if (!workflow) throw new Refusal(400, t('choose'));
    const { number, files } = await readLatest(workflow);
    const manifest = new Manifest(files);
    if (!manifest.isReadable) throw new Refusal(400, t('unreadable', { file: manifest.path }));
    const calls = manifest.textsAt(['calls']);
    if (calls.some((name) => name === callee || `${workflow.tenant}/${name}` === callee))
      throw new Refusal(400, t('already'));
    const body = {
      files: withChanges(files, manifest.setting(['calls', calls.length], callee)),
      workflowId: workflow.id,
      baseRevision: number,
    };
    const { revision } = await answerOf(api.POST('/api/admin/revisions', { body }));
    announce(t('done', { revision }));
  }
  return (
    <FormDialog
      label={t('ask')}
      verb={t('askVerb')}
      look={{ disabled: !data }}
      description={t('askWhy', { callee })}
      initial={{ caller: '' }}
      causeAt="caller"
      submit={ask}
    >
      {(form) => (
        <>
          <NativeSelect
            label={t('yours')}
            data={[{ value: '', label: t('choose') }, ...callers.map(nameOf)]}
            data-autofocus
            {...form.getInputProps('caller')}
          />
          <ManagedNotice source={callers.find((each) => nameOf(each) === form.values.caller)?.managedBy} />
        </>
      )}
    </FormDialog>
  );
}
