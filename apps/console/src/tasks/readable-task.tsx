import type { Timeline } from '@moim/admin-client';
import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useMe } from '../session/me';
import { rootOf, useTimeline } from '../timeline/timeline-query';
import { Forbidden } from '../ui/states';

/** Shows the page's task only to a member who may read its conversations. */
export function ReadableTask({ children }: { children: (task: Timeline['tasks'][number]) => ReactNode }) {
  const { may } = useMe();
  const { taskId } = useParams({ from: '/shell/tasks/$taskId' });
  const { data } = useTimeline(taskId);
  const task = data && rootOf(data);
  if (!task) return null;
  if (!may('conversation:read', task.workflow ?? '')) return <Forbidden need="conversation:read" />;
  return children(task);
}
