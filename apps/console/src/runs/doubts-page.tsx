import { Paper } from '@mantine/core';
import { Page } from '../ui/page';
import { DoubtList } from './doubt-list';
import { useRunWords } from './words';

export function DoubtsPage() {
  const t = useRunWords();
  return (
    <Page title={t('doubts')} description={t('aboutDoubts')}>
      <Paper withBorder p="md">
        <DoubtList />
      </Paper>
    </Page>
  );
}
