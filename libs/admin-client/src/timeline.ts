/** How a timeline is laid out, in a terminal and in the console: what is worth a row, and in which order. */
import type { Answer } from './answers';

export type Timeline = Answer<'getTimeline'>;
export type Stretch = Timeline['waits'][number];
export type TimedTask = Timeline['tasks'][number];

/** An activity, or with `times` several alike. It then spans them all, and `busyMs` and `tokens` are their sums. */
export type Bar = TimedTask['activities'][number] & { busyMs: number; times?: number };

/** A task, as far as it begins something in one of the user's turns. */
export interface Lane {
  task: TimedTask;
  /** How many calls away from the user it is. */
  depth: number;
  states: TimedTask['states'];
  bars: Bar[];
  /** How many shorter bars have no room. */
  omitted: number;
}

/** One of the user's turns, which is drawn on its own scale: from the start of the wait to `endMs`. */
export interface Block {
  wait: Stretch;
  endMs: number;
  lanes: Lane[];
  holds: (moment: Pick<Stretch, 'startMs'>) => boolean;
}

const MOST_ALIKE = 4;
/** Attempts and suspensions take turns, which one bar for many would hide. So more of them keep their own. */
const MOST_ALIKE_IN_TURN = 10;
const MOST_BARS = 30;
/** A run that is woken always passes through the queue, and a row for each time would say nothing. */
const NOTABLE_QUEUE_MS = 100;

export const endOf = ({ startMs, durationMs }: Stretch): number => startMs + durationMs;

const longestFirst = (a: Bar, b: Bar) => b.busyMs - a.busyMs;

/** An attempt's name is its number, which does not make it unlike the others. */
const sharedNameOf = ({ kind, name }: Bar) => (kind === 'attempt' ? null : name);

function tokensOf(bars: Bar[]): Bar['tokens'] {
  const counted = bars.flatMap(({ tokens }) => tokens ?? []);
  if (counted.length === 0) return null;
  return {
    input: counted.reduce((sum, { input }) => sum + input, 0),
    output: counted.reduce((sum, { output }) => sum + output, 0),
    estimated: counted.some(({ estimated }) => estimated),
  };
}

/** Of many that are alike the longest keeps its bar, and the rest share one. */
function folded(alike: Bar[]): Bar[] {
  const [longest, ...rest] = alike.toSorted(longestFirst);
  const takesTurns = longest?.kind === 'attempt' || longest?.kind === 'suspension';
  if (!longest || alike.length <= (takesTurns ? MOST_ALIKE_IN_TURN : MOST_ALIKE)) return alike;
  const startMs = Math.min(...rest.map((bar) => bar.startMs));
  const durationMs = Math.max(...rest.map(endOf)) - startMs;
  const busyMs = rest.reduce((sum, bar) => sum + bar.durationMs, 0);
  return [
    longest,
    {
      ...longest,
      name: sharedNameOf(longest),
      startMs,
      durationMs,
      busyMs,
      times: rest.length,
      tokens: tokensOf(rest),
      firstTokenMs: null,
    },
  ];
}

/** A call that went well has its sub-task drawn, and an only step would repeat `working`. */
function barsOf(activities: TimedTask['activities'], { tasks }: Timeline) {
  const hasSteps = new Set(activities.flatMap(({ kind, name }) => (kind === 'step' ? [name] : []))).size > 1;
  const worthy = activities
    .filter(
      ({ kind, error, subTaskId }) =>
        error ?? (kind === 'step' ? hasSteps : !tasks.some(({ id }) => id === subTaskId)),
    )
    .filter(({ kind, durationMs }) => kind !== 'queue' || durationMs >= NOTABLE_QUEUE_MS)
    .map((activity) => ({ ...activity, busyMs: activity.durationMs }));
  const alike = Map.groupBy(worthy, (bar) =>
    [bar.kind, bar.waitsFor, sharedNameOf(bar), bar.depth, bar.error, bar.cutOff].join(),
  );
  const all = [...alike.values()].flatMap(folded).sort(longestFirst);
  const bars = all.slice(0, MOST_BARS).sort((a, b) => a.startMs - b.startMs);
  return { bars, omitted: all.length - bars.length };
}

function lanesOf(timeline: Timeline, task: TimedTask, depth: number, holds: Block['holds']): Lane[] {
  const lane = {
    task,
    depth,
    states: task.states.filter(holds),
    ...barsOf(task.activities.filter(holds), timeline),
  };
  const below = timeline.tasks
    .filter(({ parentTaskId }) => parentTaskId === task.id)
    .flatMap((child) => lanesOf(timeline, child, depth + 1, holds));
  return lane.states.length + lane.bars.length + below.length === 0 ? [] : [lane, ...below];
}

/** The time until the user answers, people approve or a webhook answers would dwarf the rest. */
const busyStretchesOf = ({ states, bars }: Lane): Stretch[] => [
  ...states.filter(({ state }) => state === 'submitted' || state === 'working'),
  ...bars.filter(({ kind }) => kind !== 'push' && kind !== 'suspension'),
];

export function blocksOf(timeline: Timeline): Block[] {
  const { waits, tasks, taskId } = timeline;
  const root = tasks.find(({ id }) => id === taskId);
  return waits.map((wait, index) => {
    const [from, to] = [index === 0 ? -Infinity : wait.startMs, waits[index + 1]?.startMs ?? Infinity];
    const holds: Block['holds'] = ({ startMs }) => startMs >= from && startMs < to;
    const lanes = root ? lanesOf(timeline, root, 0, holds) : [];
    const endMs = lanes
      .flatMap(busyStretchesOf)
      .reduce((end, each) => Math.max(end, endOf(each)), endOf(wait));
    return { wait, endMs, lanes, holds };
  });
}

/** Why the picture may show less than has happened. */
export function caveatsOf({ tasks, truncated }: Timeline) {
  const caveats = [
    ['running', tasks.some(({ state }) => state === 'working')],
    ['sandboxLost', tasks.some(({ failure }) => failure === 'sandbox-lost')],
    ['noSpans', tasks.some(({ hasSpans }) => !hasSpans)],
    ['foreign', tasks.some(({ own }) => !own)],
    ['truncated', truncated],
  ] as const;
  return caveats.flatMap(([caveat, applies]) => (applies ? [caveat] : []));
}
