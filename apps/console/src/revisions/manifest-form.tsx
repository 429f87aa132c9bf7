import { IconFileAlert } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Refusal } from '../api/refusal';
import { useCause } from '../causes/translation';
import { useDraft } from '../draft/draft';
import { ButtonLink } from '../ui/links';
import { pathOf } from '../ui/server-form';
import { Empty } from '../ui/states';
import { useWorkflow } from '../workflows/current';
import { useRevisionWords } from './words';

type Path = (string | number)[];

/** Shows a form over `moim.yaml` only while that is YAML. */
export function ManifestForm({ children }: { children: ReactNode }) {
  const t = useRevisionWords();
  const { id } = useWorkflow();
  const { manifest } = useDraft();
  if (manifest.isReadable) return children;
  const file = manifest.path;
  return (
    <Empty icon={IconFileAlert} title={t('unreadable', { file })} description={t('unreadableWhy')}>
      <ButtonLink
        variant="default"
        to="/workflows/$workflowId"
        params={{ workflowId: String(id) }}
        search={{ file }}
      >
        {t('open', { file })}
      </ButtonLink>
    </Empty>
  );
}

/** Ties inputs to places in `moim.yaml`, with the server's cause when it has refused that place. */
export function useManifestFields() {
  const { manifest, error, isEditable, change } = useDraft();
  const causeOf = useCause();
  const set = (path: Path, value: unknown) => change(manifest.setting(path, value));
  function errorAt(wanted: Path) {
    const path = pathOf(error instanceof Refusal && error.details.problem ? error.details.field : '');
    const isAtField = wanted.every((key, index) => String(key) === path[index]);
    return isAtField ? causeOf(error, { isAtField }) : undefined;
  }
  return {
    set,
    errorAt,
    /** An empty text leaves the key out, unless that is a value too. */
    text: (path: Path, { mayBeEmpty = false } = {}) => ({
      value: manifest.textAt(path),
      error: errorAt(path),
      readOnly: !isEditable,
      onChange: ({ target: { value } }: { target: { value: string } }) =>
        set(path, value || mayBeEmpty ? value : undefined),
    }),
    /** For a setting that is on unless it is written. */
    flag: (path: Path) => ({
      checked: manifest.valueAt(path) !== false,
      error: errorAt(path),
      disabled: !isEditable,
      onChange: ({ target }: { target: { checked: boolean } }) => set(path, target.checked),
    }),
  };
}
