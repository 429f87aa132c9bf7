/** What happened within a task's turns, from its spans. */
import { factOf, type IndexedSpan, isMessage, roleOf } from '@moim/telemetry';
import { endOf, type StateStretch, type Stretch, stretchOf } from './stretches';
import type { Activity } from './timeline.schema';

export const PLAIN = {
  waitsFor: null,
  depth: 0,
  error: null,
  cutOff: false,
  subTaskId: null,
  tokens: null,
  firstTokenMs: null,
};

/** By span id, the numbers of the attempts at those turns that have had several. Only a turn's last has a state. */
function numberAttempts(spans: IndexedSpan[]): Map<string, number> {
  const numbers = new Map<string, number>();
  let number = 0;
  let turn: unknown;
  for (const span of spans.filter((each) => roleOf(each) === 'turn')) {
    // The last span of the turn before may be on its way still, from another worker.
    if (factOf(span, 'turn') !== turn) [turn, number] = [factOf(span, 'turn'), 0];
    // The span's own number counts only failures, but it holds when earlier spans are missing.
    number = Math.max(number + 1, factOf(span, 'attempt') ?? 1);
    const isLast = factOf(span, 'taskState') !== undefined;
    if (number > 1 || !isLast) numbers.set(span.spanId, number);
    if (isLast) number = 0;
  }
  return numbers;
}

/** The wait before a turn's first attempt is the task's state `submitted`. */
function findLaterQueues(spans: IndexedSpan[], attempts: Map<string, number>): Set<IndexedSpan> {
  const later = spans.filter(({ spanId }) => (attempts.get(spanId) ?? 1) > 1);
  const claims = new Set(later.map(({ startedAt }) => startedAt));
  return new Set(spans.filter((span) => roleOf(span) === 'queue' && claims.has(span.endedAt)));
}

function describe(
  span: IndexedSpan,
  { isAnswered, isLaterQueue, attempt }: { isAnswered: boolean; isLaterQueue: boolean; attempt?: number },
): [Activity['kind'], string | undefined] | undefined {
  const withPeer = [span.name, factOf(span, 'peer') ?? []].flat().join(' ');
  switch (roleOf(span)) {
    case 'step':
      return ['step', factOf(span, 'step')];
    case 'tool':
      return ['tool', factOf(span, 'tool')];
    case 'own':
      return ['span', factOf(span, 'ownName')];
    case 'model':
      return ['model', factOf(span, 'model')];
    case 'call':
      return isMessage(span) && !isAnswered ? ['gap', factOf(span, 'peer')] : ['call', withPeer];
    case 'http':
      return ['http', withPeer];
    case 'push':
      return ['push', undefined];
    case 'recovery':
      return ['recovery', undefined];
    case 'turn':
      return attempt === undefined ? undefined : ['attempt', String(attempt)];
    case 'queue':
      return isLaterQueue ? ['queue', undefined] : undefined;
    default:
      return undefined;
  }
}

function tokensOf(span: IndexedSpan): Activity['tokens'] {
  const [input, output = 0] = [factOf(span, 'inputTokens'), factOf(span, 'outputTokens')];
  return input === undefined ? null : { input, output, estimated: factOf(span, 'tokensEstimated') ?? false };
}

/** `spans` are in the order of their starts. `parents` holds the id of every span that has a child. */
export function activitiesOf(spans: IndexedSpan[], parents: Set<string | null>, origin: number): Activity[] {
  const depths = new Map<string | null, number>();
  const attempts = numberAttempts(spans);
  const laterQueues = findLaterQueues(spans, attempts);
  return spans.flatMap((span) => {
    const about = {
      isAnswered: parents.has(span.spanId),
      isLaterQueue: laterQueues.has(span),
      attempt: attempts.get(span.spanId),
    };
    const [kind, name = null] = describe(span, about) ?? [];
    if (!kind) return [];
    const depth = depths.get(span.parentSpanId) ?? 0;
    if (kind === 'tool' || kind === 'span') depths.set(span.spanId, depth + 1);
    const [errorType, taskId] = [factOf(span, 'errorType'), factOf(span, 'taskId')];
    return {
      kind,
      name,
      waitsFor: null,
      ...stretchOf(origin, span.startedAt, span.endedAt),
      depth,
      error: (errorType === 'EXCEPTION' ? factOf(span, 'exceptionType') : undefined) ?? errorType ?? null,
      cutOff: factOf(span, 'cutOff') ?? false,
      subTaskId: kind === 'call' && taskId?.startsWith('h:') === false ? taskId : null,
      tokens: tokensOf(span),
      firstTokenMs: factOf(span, 'firstTokenMs') ?? null,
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
