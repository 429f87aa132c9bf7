/** A timeline as labelled bars: what is worth a row, and in which order. */
import type { operations } from '../platform/admin-api.generated';

export type Timeline = operations['getTimeline']['responses'][200]['content']['application/json'];
export type Stretch = Timeline['waits'][number];
type Task = Timeline['tasks'][number];
type Activity = Task['activities'][number];

export const INKS = { working: '█', queued: '▒', within: '▓', gap: '░', aside: '·' };

export interface Row {
  label: string;
  /** `shownMs` stands in for the bar's length where that covers several things. */
  bar?: Stretch & { ink: string; shownMs?: number };
}
type Bar = Required<Row>;

const MOST_ALIKE = 4;
const MOST_ROWS = 30;

export const endOf = ({ startMs, durationMs }: Stretch): number => startMs + durationMs;

function labelOf({ kind, name, depth, error, cutOff }: Activity): string {
  const named = name?.replace('_OTHER', '(unnamed)');
  const labels: Partial<Record<Activity['kind'], string>> = {
    gap: `gap: no span from ${named ?? 'the agent'}`,
    recovery: 'no worker, until another took over',
    push: 'push to a webhook',
  };
  const label = labels[kind] ?? [kind, named ?? []].flat().join(' ');
  const ending = error ? ` (failed: ${error})` : cutOff ? ' (cut off)' : '';
  return `${'  '.repeat(depth)}${label}${ending}`;
}

function barOf(activity: Activity): Bar {
  const inks: Partial<Record<Activity['kind'], string>> = { gap: INKS.gap, push: INKS.aside };
  return { label: labelOf(activity), bar: { ...activity, ink: inks[activity.kind] ?? INKS.within } };
}

const longestFirst = (a: Bar, b: Bar) =>
  (b.bar.shownMs ?? b.bar.durationMs) - (a.bar.shownMs ?? a.bar.durationMs);

/** Of many that are alike the longest keeps its row, and the rest share one. */
function folded(alike: Bar[]): Bar[] {
  const [longest, ...rest] = alike.toSorted(longestFirst);
  if (!longest || alike.length <= MOST_ALIKE) return alike;
  const bars = rest.map(({ bar }) => bar);
  const startMs = Math.min(...bars.map((bar) => bar.startMs));
  const shownMs = bars.reduce((sum, bar) => sum + bar.durationMs, 0);
  const bar = { ...longest.bar, startMs, durationMs: Math.max(...bars.map(endOf)) - startMs, shownMs };
  return [longest, { label: `${longest.label}, ${rest.length} more times in all`, bar }];
}

/** A call that went well has its sub-task drawn, and an only step would repeat `working`. */
function activityRowsOf(activities: Activity[], { tasks }: Timeline): Row[] {
  const hasSteps = new Set(activities.flatMap(({ kind, name }) => (kind === 'step' ? [name] : []))).size > 1;
  const bars = activities
    .filter(
      ({ kind, error, subTaskId }) =>
        error ?? (kind === 'step' ? hasSteps : !tasks.some(({ id }) => id === subTaskId)),
    )
    .map(barOf);
  const rows = [...Map.groupBy(bars, ({ label }) => label).values()].flatMap(folded).sort(longestFirst);
  const shown = rows.slice(0, MOST_ROWS).sort((a, b) => a.bar.startMs - b.bar.startMs);
  const more = rows.length - shown.length;
  return more > 0 ? [...shown, { label: `and ${more} shorter ones, which --json lists` }] : shown;
}

function headingOf({ id, parentTaskId, agent, agentId, failure }: Task, state: string | undefined): string {
  const outcome = state === 'failed' && failure ? `failed (${failure})` : state;
  const who = [agent ?? `another tenant's agent ${agentId}`, outcome ?? []].flat().join(': ');
  return parentTaskId === null ? who : `${who}, task ${id}`;
}

/** A task's rows and below them its sub-tasks', as far as they begin in one of the user's turns. */
export function rowsOf(timeline: Timeline, task: Task, isInTurn: (stretch: Stretch) => boolean): Row[] {
  const states = task.states.filter(isInTurn);
  const inks: Partial<Record<Task['state'], string>> = { submitted: INKS.queued, working: INKS.working };
  const rows = [
    ...states
      .filter(({ durationMs }) => durationMs > 0)
      .map((each) => ({ label: each.state, bar: { ...each, ink: inks[each.state] ?? INKS.aside } })),
    ...activityRowsOf(task.activities.filter(isInTurn), timeline),
    ...timeline.tasks
      .filter(({ parentTaskId }) => parentTaskId === task.id)
      .flatMap((child) => rowsOf(timeline, child, isInTurn)),
  ];
  if (states.length + rows.length === 0) return [];
  return [
    { label: headingOf(task, states.at(-1)?.state) },
    ...rows.map((row) => ({ ...row, label: `  ${row.label}` })),
  ];
}
