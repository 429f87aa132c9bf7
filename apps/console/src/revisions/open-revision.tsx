import { Button } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import { queries } from '../api/queries';
import { useDraft } from '../draft/draft';
import { changesBetween } from '../draft/files';
import { revisionQuery } from '../draft/revisions';
import { ConfirmDialog, IN_ROW } from '../ui/dialogs';
import { useAction } from '../ui/failure';
import { useWorkflow } from '../workflows/current';
import { useRevisionWords } from './words';

/** Puts an older revision's files into the editor, as unsaved changes. So Deploy always deploys what the editor shows. */
export function OpenRevision({ revision, label }: { revision: number; label: string }) {
  const t = useRevisionWords();
  const workflow = useWorkflow();
  const { files, isDirty, change } = useDraft();
  const navigate = useNavigate();
  async function open() {
    change(changesBetween(files, (await queries.query(revisionQuery(workflow, revision))).files), revision);
    await navigate({ to: '/workflows/$workflowId', params: { workflowId: String(workflow.id) } });
  }
  const opening = useAction(open);
  if (isDirty)
    return (
      <ConfirmDialog label={label} look={IN_ROW} description={t('openWhy', { revision })} submit={open} />
    );
  return (
    <Button {...IN_ROW} loading={opening.isPending} onClick={() => opening.mutate()}>
      {label}
    </Button>
  );
}
