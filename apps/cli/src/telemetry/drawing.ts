/** Draws a timeline in a terminal: a block for each of the user's turns, each on its own scale. */
import type { operations } from '../platform/admin-api.generated';

type Timeline = operations['getTimeline']['responses'][200]['content']['application/json'];
type Task = Timeline['tasks'][number];
type Activity = Task['activities'][number];
type Stretch = Timeline['waits'][number];

interface Row {
  label: string;
  bar?: Stretch & { ink: string };
}

const INKS = { waiting: '▒', working: '█', asking: '·', within: '▓', gap: '░' };
const MOST_ACTIVITIES = 30;

const endOf = ({ startMs, durationMs }: Stretch) => startMs + durationMs;

function formatTime(milliseconds: number): string {
  if (milliseconds < 999.5) return `${milliseconds.toFixed(milliseconds < 9.95 ? 1 : 0)} ms`;
  if (milliseconds < 120_000) return `${(milliseconds / 1000).toFixed(2)} s`;
  return milliseconds < 7_200_000
    ? `${(milliseconds / 60_000).toFixed(1)} min`
    : `${(milliseconds / 3_600_000).toFixed(1)} h`;
}

function labelOf({ kind, name, error }: Activity): string {
  const named = name?.replace('_OTHER', '(unnamed)');
  const labels = {
    gap: `gap: no span from ${named ?? 'the agent'}`,
    recovery: 'taken over by another worker',
    push: 'push to a webhook',
  };
  const label =
    kind === 'gap' || kind === 'recovery' || kind === 'push'
      ? labels[kind]
      : [kind, named ?? []].flat().join(' ');
  return error ? `${label} (failed: ${error})` : label;
}

/** A call that went well has its sub-task drawn, and an only step would repeat `working`. */
function notableOf(activities: Activity[]): Activity[] {
  const hasSteps = activities.filter(({ kind }) => kind === 'step').length > 1;
  return activities.filter(({ kind, error }) => error ?? (kind === 'step' ? hasSteps : kind !== 'call'));
}

function rowsOf(timeline: Timeline, task: Task, isInTurn: (stretch: Stretch) => boolean, indent = ''): Row[] {
  const states = task.states.filter(isInTurn);
  const activities = notableOf(task.activities.filter(isInTurn));
  const children = timeline.tasks
    .filter(({ parentTaskId }) => parentTaskId === task.id)
    .flatMap((child) => rowsOf(timeline, child, isInTurn, `${indent}  `));
  if (states.length + activities.length + children.length === 0) return [];

  const row = (label: string, stretch: Stretch, ink: string) => ({
    label: `${indent}  ${label}`,
    bar: { ...stretch, ink },
  });
  const inks: Partial<Record<Task['state'], string>> = { submitted: INKS.waiting, working: INKS.working };
  const outcome = states.at(-1)?.state;
  const more = activities.length - MOST_ACTIVITIES;
  return [
    {
      label: `${indent}${task.agent ?? `another tenant's agent ${task.agentId ?? ''}`}${outcome ? `: ${outcome}` : ''}`,
    },
    ...states.flatMap((each) =>
      each.durationMs > 0 ? [row(each.state, each, inks[each.state] ?? INKS.asking)] : [],
    ),
    ...activities
      .slice(0, MOST_ACTIVITIES)
      .map((each) => row(labelOf(each), each, each.kind === 'gap' ? INKS.gap : INKS.within)),
    ...(more > 0 ? [{ label: `${indent}  and ${more} more, which --json lists` }] : []),
    ...children,
  ];
}

/** The labels stand last, because a terminal gives some scripts two columns for a letter. */
function drawRows(rows: Row[], from: number, width: number): string[] {
  // The time until the user answers would dwarf the rest.
  const busy = rows.flatMap(({ bar }) => (bar && bar.ink !== INKS.asking ? [endOf(bar)] : []));
  const scale = width / Math.max(1e-3, busy.reduce((latest, end) => Math.max(latest, end), from) - from);
  const columnOf = (time: number) => Math.min(width, Math.max(0, Math.round((time - from) * scale)));
  return rows.map(({ label, bar }) => {
    const first = bar ? Math.min(width - 1, columnOf(bar.startMs)) : 0;
    const drawn = bar ? ' '.repeat(first) + bar.ink.repeat(Math.max(1, columnOf(endOf(bar)) - first)) : '';
    return `│${drawn.padEnd(width)}│ ${(bar ? formatTime(bar.durationMs) : '').padStart(9)}  ${label}`;
  });
}

export function drawTimeline(timeline: Timeline, columns: number): string {
  const { waits, tasks, taskId, waitedMs } = timeline;
  const root = tasks.find(({ id }) => id === taskId);
  if (!root) return '';
  const width = Math.min(80, Math.max(20, columns - 60));
  const blocks = waits.map((wait, index) => {
    const [from, to] = [index === 0 ? -Infinity : wait.startMs, waits[index + 1]?.startMs ?? Infinity];
    const rows = [
      {
        label: waits.length > 1 ? `the user waits, turn ${index + 1}` : 'the user waits',
        bar: { ...wait, ink: INKS.working },
      },
      ...rowsOf(timeline, root, ({ startMs }) => startMs >= from && startMs < to),
    ];
    return drawRows(rows, wait.startMs, width).join('\n');
  });
  const notes = [
    tasks.some(({ hasSpans }) => !hasSpans) &&
      'Some tasks show only their states: their spans were not sampled, have not arrived yet, or have expired.',
    tasks.some(({ own }) => !own) && "Of other tenants' agents, only the public fields are shown.",
    timeline.truncated && 'The task has more sub-tasks or spans than a timeline holds.',
  ].filter(Boolean);
  const heading = `Task ${taskId} is ${root.state}. The user waited ${formatTime(waitedMs)}.`;
  return [heading, ...blocks, ...(notes.length > 0 ? [notes.join('\n')] : [])].join('\n\n');
}
