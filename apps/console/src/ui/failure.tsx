import { Alert, Button, Group, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useCause } from '../causes/translation';
import { useUiWords } from './words';

export function Failure({ error, title, retry }: { error: unknown; title?: string; retry?: () => unknown }) {
  const t = useUiWords();
  const causeOf = useCause();
  if (!error) return null;
  return (
    <Alert color="red" icon={<IconAlertTriangle />} title={title}>
      <Group justify="space-between">
        <Text size="sm">{causeOf(error)}</Text>
        {retry && (
          <Button variant="default" size="xs" onClick={() => void retry()}>
            {t('retry')}
          </Button>
        )}
      </Group>
    </Alert>
  );
}

export const announce = (message: string): void => void notifications.show({ message, color: 'teal' });

/** A change that one click makes. A refusal stays on the screen until it is closed. */
export function useAction<Input = void>(change: (input: Input) => Promise<unknown>) {
  const causeOf = useCause();
  return useMutation({
    mutationFn: change,
    onError: (error) => notifications.show({ message: causeOf(error), color: 'red', autoClose: false }),
  });
}
