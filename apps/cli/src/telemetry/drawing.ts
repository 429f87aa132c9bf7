/** Draws a timeline in a terminal: a block for each of the user's turns, each on its own scale. */
import { endOf, INKS, type Row, rowsOf, type Timeline } from './rows';

const LEGEND = `${INKS.working} working  ${INKS.queued} queued  ${INKS.within} within a turn  ${INKS.gap} gap  ${INKS.aside} keeps nobody waiting  › goes on`;

function formatTime(milliseconds: number): string {
  if (milliseconds < 999.5) return `${milliseconds.toFixed(milliseconds < 9.95 ? 1 : 0)} ms`;
  if (milliseconds < 120_000) return `${(milliseconds / 1000).toFixed(2)} s`;
  return milliseconds < 7_200_000
    ? `${(milliseconds / 60_000).toFixed(1)} min`
    : `${(milliseconds / 3_600_000).toFixed(1)} h`;
}

/** The labels stand last, because a terminal gives some scripts two columns for a letter. */
function drawRows(rows: Row[], from: number, width: number): string[] {
  // The time until the user answers, or until a webhook does, would dwarf the rest.
  const busy = rows.flatMap(({ bar }) => (bar && bar.ink !== INKS.aside ? [endOf(bar)] : []));
  const scale = width / Math.max(1e-3, busy.reduce((latest, end) => Math.max(latest, end), from) - from);
  const columnOf = (time: number) => Math.max(0, Math.round((time - from) * scale));
  return rows.map(({ label, bar }) => {
    if (!bar) return `│${' '.repeat(width)}│ ${' '.repeat(9)}  ${label}`;
    const [first, last] = [Math.min(width - 1, columnOf(bar.startMs)), columnOf(endOf(bar))];
    const drawn = ' '.repeat(first) + bar.ink.repeat(Math.max(1, Math.min(width, last) - first));
    const time = formatTime(bar.shownMs ?? bar.durationMs).padStart(9);
    return `│${drawn.padEnd(width)}${last > width ? '›' : '│'} ${time}  ${label}`;
  });
}

function notesOf({ tasks, truncated }: Timeline): string[] {
  const notes: [boolean, string][] = [
    [
      tasks.some(({ state }) => state === 'working'),
      'A turn that is still running shows its tools when it ends.',
    ],
    [
      tasks.some(({ failure }) => failure === 'sandbox-lost'),
      'What a lost sandbox had timed was lost with it.',
    ],
    [
      tasks.some(({ hasSpans }) => !hasSpans),
      'Some tasks show only their states: their spans were not sampled, have not arrived yet, or have expired.',
    ],
    [tasks.some(({ own }) => !own), "Of other tenants' agents, only the public fields are shown."],
    [truncated, 'The task has more sub-tasks or spans than a timeline holds.'],
  ];
  return notes.flatMap(([applies, note]) => (applies ? [note] : []));
}

export function drawTimeline(timeline: Timeline, columns: number): string {
  const { waits, tasks, taskId, waitedMs } = timeline;
  const root = tasks.find(({ id }) => id === taskId);
  if (!root) return '';
  const width = Math.min(80, Math.max(20, columns - 70));
  const blocks = waits.map((wait, index) => {
    const [from, to] = [index === 0 ? -Infinity : wait.startMs, waits[index + 1]?.startMs ?? Infinity];
    const label = waits.length > 1 ? `the user waits, turn ${index + 1}` : 'the user waits';
    const rows = rowsOf(timeline, root, ({ startMs }) => startMs >= from && startMs < to);
    return drawRows([{ label, bar: { ...wait, ink: INKS.working } }, ...rows], wait.startMs, width).join(
      '\n',
    );
  });
  const waited = root.state === 'submitted' || root.state === 'working' ? 'has waited' : 'waited';
  const heading = `Task ${taskId} is ${root.state}. The user ${waited} ${formatTime(waitedMs)}.`;
  return [heading, ...blocks, [LEGEND, ...notesOf(timeline)].join('\n')].join('\n\n');
}
