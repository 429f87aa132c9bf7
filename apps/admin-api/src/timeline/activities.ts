/** What happened within a task's turns, from its spans. */
import { factOf, type IndexedSpan, isMessage, roleOf } from '@moim/telemetry';
import { endOf, type StateStretch, type Stretch, stretchOf } from './stretches';
import type { Activity } from './timeline.schema';

const PLAIN = { depth: 0, error: null, cutOff: false, subTaskId: null };

function describe(
  span: IndexedSpan,
  isAnswered: boolean,
): [Activity['kind'], string | undefined] | undefined {
  const withPeer = [span.name, factOf(span, 'peer') ?? []].flat().join(' ');
  switch (roleOf(span)) {
    case 'step':
      return ['step', factOf(span, 'step')];
    case 'tool':
      return ['tool', factOf(span, 'tool')];
    case 'call':
      return isMessage(span) && !isAnswered ? ['gap', factOf(span, 'peer')] : ['call', withPeer];
    case 'http':
      return ['http', withPeer];
    case 'push':
      return ['push', undefined];
    case 'recovery':
      return ['recovery', undefined];
    case 'turn':
      return factOf(span, 'taskState') ? undefined : ['attempt', factOf(span, 'attempt')?.toString()];
    default:
      return undefined;
  }
}

/** `spans` are in the order of their starts. `parents` holds the id of every span that has a child. */
export function activitiesOf(spans: IndexedSpan[], parents: Set<string | null>, origin: number): Activity[] {
  const toolDepths = new Map<string | null, number>();
  return spans.flatMap((span) => {
    const [kind, name = null] = describe(span, parents.has(span.spanId)) ?? [];
    if (!kind) return [];
    const depth = toolDepths.get(span.parentSpanId) ?? 0;
    if (kind === 'tool') toolDepths.set(span.spanId, depth + 1);
    const [errorType, taskId] = [factOf(span, 'errorType'), factOf(span, 'taskId')];
    return {
      kind,
      name,
      ...stretchOf(origin, span.startedAt, span.endedAt),
      depth,
      error: (errorType === 'EXCEPTION' ? factOf(span, 'exceptionType') : undefined) ?? errorType ?? null,
      cutOff: factOf(span, 'cutOff') ?? false,
      subTaskId: kind === 'call' && taskId?.startsWith('h:') === false ? taskId : null,
    };
  });
}

/** An external agent also works between the calls to it. Unless it has reported a span, its whole turn is a gap. */
export function withRemoteGaps(
  activities: Activity[],
  states: StateStretch[],
  name: string | null,
): Activity[] {
  const reported = activities.filter(
    (each) => each.kind === 'call' && each.name?.startsWith('Send') && !each.error,
  );
  const isSilent = (turn: Stretch) =>
    !reported.some((call) => endOf(call) >= turn.startMs && call.startMs <= endOf(turn));
  const gaps = states
    .filter((each) => each.state === 'working' && isSilent(each))
    .map(({ startMs, durationMs }): Activity => ({ kind: 'gap', name, startMs, durationMs, ...PLAIN }));
  return [...gaps, ...activities.filter(({ kind }) => kind !== 'gap')];
}
