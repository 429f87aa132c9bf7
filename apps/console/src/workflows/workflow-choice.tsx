import { NativeSelect, type NativeSelectProps } from '@mantine/core';
import { hooks, nameOf } from '../api/client';
import { useMe } from '../session/me';
import { useWorkflowWords } from './words';

interface WorkflowChoiceProps extends Pick<NativeSelectProps, 'label' | 'aria-label' | 'w'> {
  value: number | undefined;
  onChange: (id: number | undefined) => void;
}

/** One workflow, or all. */
export function WorkflowChoice({ value, onChange, ...props }: WorkflowChoiceProps) {
  const t = useWorkflowWords();
  const { may } = useMe();
  const { data } = hooks.useQuery('get', '/api/admin/workflows', {}, { enabled: may('workflow:read') });
  const options = data?.workflows
    .filter(({ tenant }) => may('task:read', tenant))
    .map((each) => ({ value: String(each.id), label: nameOf(each) }));
  return (
    <NativeSelect
      {...props}
      data={[{ value: '', label: t('all') }, ...(options ?? [])]}
      value={value ?? ''}
      onChange={({ target }) => onChange(Number(target.value) || undefined)}
    />
  );
}
