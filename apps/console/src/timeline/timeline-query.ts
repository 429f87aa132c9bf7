import type { Timeline } from '@moim/admin-client';
import { isSettled, isTerminal } from '@moim/protocol/model';
import { hooks } from '../api/client';
import { LIVE } from '../api/queries';

/** Behind a collector, spans come this long after their turn. */
const LATE_SPANS_MS = 60_000;
/** After that, only an erasure can change it. */
const ERASURE_POLL_MS = 30_000;

export const rootOf = ({ tasks, taskId }: Timeline) => tasks.find(({ id }) => id === taskId);

function pollOf(timeline: Timeline | undefined): number | false {
  const last = timeline && rootOf(timeline)?.states.at(-1);
  if (!last) return false;
  const ageMs = Date.now() - Date.parse(timeline.startedAt) - last.startMs;
  if (!isSettled(last.state) || ageMs < LIVE.refetchInterval) return 1000;
  return !isTerminal(last.state) || ageMs < LATE_SPANS_MS ? LIVE.refetchInterval : ERASURE_POLL_MS;
}

export const useTimeline = (taskId: string) =>
  hooks.useQuery(
    'get',
    '/api/admin/tasks/{taskId}/timeline',
    { params: { path: { taskId } } },
    { refetchInterval: ({ state }) => pollOf(state.data) },
  );
