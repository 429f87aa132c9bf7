import { Button, Group, Modal, Text } from '@mantine/core';
import { useBlocker } from '@tanstack/react-router';
import { useDraft } from '../draft/draft';
import { useWorkflow } from './current';
import { useWorkflowWords } from './words';

/** Asks before unsaved changes are left. The workflow's own tabs share them. */
export function LeaveGuard() {
  const t = useWorkflowWords();
  const { id } = useWorkflow();
  const { isDirty, discard } = useDraft();
  const { status, proceed, reset } = useBlocker({
    shouldBlockFn: ({ next }) => !`${next.pathname}/`.startsWith(`/workflows/${id}/`),
    disabled: !isDirty,
    withResolver: true,
  });
  return (
    <Modal opened={status === 'blocked'} onClose={() => reset?.()} title={t('leaveTitle')}>
      <Text size="sm">{t('discardWhy')}</Text>
      <Group justify="flex-end" gap="xs" mt="md">
        <Button variant="default" onClick={reset} data-autofocus>
          {t('stay')}
        </Button>
        <Button
          color="red.9"
          onClick={() => {
            discard();
            proceed?.();
          }}
        >
          {t('discard')}
        </Button>
      </Group>
    </Modal>
  );
}
