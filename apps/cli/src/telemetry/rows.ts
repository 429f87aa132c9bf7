/** A timeline's lanes as labelled bars. */
import type { Bar, Lane, Stretch, TimedTask } from '@moim/admin-client';
import { describeWait } from '../tasks/journal';

export const INKS = { working: '█', queued: '▒', within: '▓', gap: '░', suspended: '─', aside: '·' };

export interface Row {
  label: string;
  /** `busyMs` stands in for the bar's length where that covers several things. */
  bar?: Stretch & { ink: string; busyMs?: number };
}

export function formatTime(milliseconds: number): string {
  if (milliseconds < 999.5) return `${milliseconds.toFixed(milliseconds < 9.95 ? 1 : 0)} ms`;
  if (milliseconds < 120_000) return `${(milliseconds / 1000).toFixed(2)} s`;
  if (milliseconds < 7_200_000) return `${(milliseconds / 60_000).toFixed(1)} min`;
  return milliseconds < 172_800_000
    ? `${(milliseconds / 3_600_000).toFixed(1)} h`
    : `${(milliseconds / 86_400_000).toFixed(1)} d`;
}

function usageOf({ tokens, firstTokenMs }: Bar): string {
  if (!tokens) return '';
  const [input, output] = [tokens.input, tokens.output].map((count) => count.toLocaleString('en'));
  const first = firstTokenMs === null ? '' : `, the first after ${formatTime(firstTokenMs)}`;
  return `: ${tokens.estimated ? 'about ' : ''}${input} tokens in, ${output} out${first}`;
}

function labelOf(bar: Bar): string {
  const { kind, name, waitsFor, depth, error, cutOff, times } = bar;
  const named = name?.replace('_OTHER', '(unnamed)');
  const labels: Partial<Record<Bar['kind'], string>> = {
    gap: `gap: no span from ${named ?? 'the agent'}`,
    recovery: 'no worker, until another took over',
    push: 'push to a webhook',
    queue: 'queued again',
    suspension: waitsFor ? `suspended ${describeWait({ cause: waitsFor, name })}` : undefined,
  };
  const label = labels[kind] ?? [kind, named ?? []].flat().join(' ');
  const ending = error ? ` (failed: ${error})` : cutOff ? ' (cut off)' : '';
  return `${'  '.repeat(depth)}${label}${ending}${times ? `, ${times} more times in all` : ''}${usageOf(bar)}`;
}

function headingOf(
  { id, parentTaskId, workflow, agentId, failure }: TimedTask,
  state: string | undefined,
): string {
  const outcome = state === 'failed' && failure ? `failed (${failure})` : state;
  const who = [workflow ?? `another tenant's agent ${agentId}`, outcome ?? []].flat().join(': ');
  return parentTaskId === null ? who : `${who}, task ${id}`;
}

export function rowsOf({ task, depth, states, bars, omitted }: Lane): Row[] {
  const stateInks: Partial<Record<TimedTask['state'], string>> = {
    submitted: INKS.queued,
    working: INKS.working,
  };
  const barInks: Partial<Record<Bar['kind'], string>> = {
    gap: INKS.gap,
    push: INKS.aside,
    queue: INKS.queued,
    suspension: INKS.suspended,
  };
  const rows = [
    ...states
      .filter(({ durationMs }) => durationMs > 0)
      .map((each) => ({ label: each.state, bar: { ...each, ink: stateInks[each.state] ?? INKS.aside } })),
    ...bars.map((bar) => ({ label: labelOf(bar), bar: { ...bar, ink: barInks[bar.kind] ?? INKS.within } })),
    ...(omitted > 0 ? [{ label: `and ${omitted} shorter ones, which --json lists` }] : []),
  ];
  const indent = '  '.repeat(depth);
  return [
    { label: indent + headingOf(task, states.at(-1)?.state) },
    ...rows.map((row) => ({ ...row, label: `${indent}  ${row.label}` })),
  ];
}
