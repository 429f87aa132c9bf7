import { useSearch } from '@tanstack/react-router';
import { Page } from '../ui/page';
import { TaskList } from './task-list';
import { useTaskWords } from './words';

export function TasksPage() {
  const t = useTaskWords();
  return (
    <Page title={t('title')} description={t('about')}>
      <TaskList filter={useSearch({ from: '/shell/tasks' })} />
    </Page>
  );
}
