/** Draws a timeline in a terminal: a block for each of the user's turns, each on its own scale. */
import { type Block, blocksOf, caveatsOf, endOf, type Timeline } from '@moim/admin-client';
import { formatTime, INKS, type Row, rowsOf } from './rows';

function legendOf({ tasks }: Timeline): string {
  const wasSuspended = tasks.some(({ activities }) => activities.some(({ kind }) => kind === 'suspension'));
  const suspended = wasSuspended ? `  ${INKS.suspended} suspended` : '';
  return `${INKS.working} working  ${INKS.queued} queued  ${INKS.within} within a turn${suspended}  ${INKS.gap} gap  ${INKS.aside} keeps nobody waiting  › goes on`;
}

const CAVEATS = {
  running: 'A turn that is still running shows its tools when it ends.',
  sandboxLost: 'What a lost sandbox had timed was lost with it.',
  noSpans:
    'Some tasks show only their states: their spans were not sampled, have not arrived yet, or have expired.',
  foreign: "Of other tenants' agents, only the public fields are shown.",
  truncated: 'The task has more sub-tasks, spans or suspensions than a timeline holds.',
};

/** The labels stand last, because a terminal gives some scripts two columns for a letter. */
function drawRows(rows: Row[], { wait: { startMs: from }, endMs }: Block, width: number): string[] {
  const scale = width / Math.max(1e-3, endMs - from);
  const columnOf = (time: number) => Math.max(0, Math.round((time - from) * scale));
  return rows.map(({ label, bar }) => {
    if (!bar) return `│${' '.repeat(width)}│ ${' '.repeat(9)}  ${label}`;
    const [first, last] = [Math.min(width - 1, columnOf(bar.startMs)), columnOf(endOf(bar))];
    const drawn = ' '.repeat(first) + bar.ink.repeat(Math.max(1, Math.min(width, last) - first));
    const time = formatTime(bar.busyMs ?? bar.durationMs).padStart(9);
    return `│${drawn.padEnd(width)}${last > width ? '›' : '│'} ${time}  ${label}`;
  });
}

export function drawTimeline(timeline: Timeline, columns: number): string {
  const { waits, tasks, taskId, waitedMs } = timeline;
  const root = tasks.find(({ id }) => id === taskId);
  if (!root) return '';
  const width = Math.min(80, Math.max(20, columns - 70));
  const blocks = blocksOf(timeline).map((block, index) => {
    const label = waits.length > 1 ? `the user waits, turn ${index + 1}` : 'the user waits';
    const rows = [{ label, bar: { ...block.wait, ink: INKS.working } }, ...block.lanes.flatMap(rowsOf)];
    return drawRows(rows, block, width).join('\n');
  });
  const waited = root.state === 'submitted' || root.state === 'working' ? 'has waited' : 'waited';
  const heading = `Task ${taskId} is ${root.state}. The user ${waited} ${formatTime(waitedMs)}.`;
  return [
    heading,
    ...blocks,
    [legendOf(timeline), ...caveatsOf(timeline).map((caveat) => CAVEATS[caveat])].join('\n'),
  ].join('\n\n');
}
