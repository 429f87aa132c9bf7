import { hash } from 'node:crypto';
import { log, logRetried } from '@moim/service';
import {
  addStateEvent,
  type Claim,
  errorTypeOf,
  mayHaveRun,
  reportEnding,
  type StatusEvent,
  type TaskEvent,
  type TurnInput,
  type Turns,
} from '@moim/tasks';
import { count, now, Span, spanIdFrom, type SpanRef, spanRefOf } from '@moim/telemetry';
import { recordStepSpans } from './step-spans';

const MOST_ARTIFACT_EVENTS = 64;
/** The least that the collector can be told to take for long. */
const NOTABLE_MS = 1000;

/** As the `moim` module makes it when the artifact feeds another task. */
const digestOf = (artifactId: string) => hash('sha256', artifactId).slice(0, 16);

/** The span of the turn, or of the ending, under which calls to an external agent are recorded. */
export interface CallOrigin {
  span: Span;
  parent: SpanRef;
}

/**
 * All that telemetry is told of one attempt at a turn. Its span's id and times follow from the turn's row, and only the
 * worker that ends the attempt records it. So it is one span, and its children's parent, whichever workers die.
 */
export class TurnTrace {
  readonly span: Span;
  private readonly begunAt = now();
  /** Whether each has had its last chunk. */
  private readonly artifacts = new Map<string, boolean>();
  private readonly isFirstAttempt: boolean;
  private tracestate: string | undefined;
  private timings: { given: unknown; steps: string[] } | undefined;

  constructor(
    private readonly claim: Claim,
    private readonly turns: Turns,
  ) {
    const { taskId, turn, claims, failures, telemetry, unheldSince } = claim;
    const { workflow } = telemetry;
    const link = spanRefOf(telemetry.firstTraceparent);
    const facts = { operation: 'invoke_workflow', taskId, workflow, turn, attempt: failures + 1 };
    this.span = new Span('turn', facts, {
      parent: spanRefOf(telemetry.traceparent),
      spanId: spanIdFrom(`${taskId}/${turn}/${claims}`),
      startedAt: telemetry.claimedAt,
      link,
    });
    this.isFirstAttempt = claims === 1 || !mayHaveRun(claim);
    if (!this.isFirstAttempt && failures === 0)
      this.span.link({ traceId: this.span.traceId, spanId: spanIdFrom(`${taskId}/${turn}/${claims - 1}`) });
    if (unheldSince === undefined) return;
    const startedAt = Math.max(unheldSince, telemetry.claimedAt);
    new Span('recovery', { taskId, workflow, turn }, { parent: this.span, link, startedAt }).end();
    log.info(this.span.ids, 'a turn was taken over');
  }

  /** The parent of the turn's calls. */
  get parent(): SpanRef {
    return { traceId: this.span.traceId, spanId: this.span.spanId, tracestate: this.tracestate };
  }

  read({ request, contextId, message }: TurnInput): void {
    this.tracestate = request.tracestate;
    this.span.set({ depth: request.depth ?? 0, conversationId: contextId, messageId: message.messageId });
  }

  /** What the sandbox has timed, unchecked. */
  takeTimings(given: unknown, steps: string[]): void {
    this.timings = { given, steps };
  }

  committed(events: TaskEvent[]): void {
    for (const event of events)
      if (event.kind === 'artifact' && !event.withdrawn)
        this.artifacts.set(event.artifact.artifactId, event.lastChunk);
  }

  /** The attempt's durable run waits, and a later attempt goes on with it. */
  suspend(): void {
    this.end({ kind: 'status', state: 'working' }, false);
  }

  /** `isLast` is false when the status was not committed, because the turn will be tried again. */
  end(status: StatusEvent, isLast: boolean): void {
    const { span, timings } = this;
    const { telemetry } = this.claim;
    const { taskId, workflow, turn, attempt } = span.facts;
    const endedAt = now();
    const tookMs = Math.round(endedAt - telemetry.dueAt);
    // With these the collector keeps all spans of a turn that matters, even in a trace that it has dropped.
    const stamp = {
      workflow,
      turnFailed: status.state === 'failed' || undefined,
      turnMs: tookMs < NOTABLE_MS ? undefined : tookMs,
    };
    span.set(stamp);
    const waiting = { ...stamp, taskId, turn, attempt };
    new Span('queue', waiting, { parent: span.parent, startedAt: telemetry.dueAt }).end(telemetry.claimedAt);
    if (timings) recordStepSpans(timings.given, { span, endedAt, steps: timings.steps, stamp });

    if (this.isFirstAttempt) {
      const from = { state: 'submitted', since: telemetry.queuedAt } as const;
      addStateEvent(span, { state: 'working', at: telemetry.workingSince, from }, this.begunAt);
    }
    if (isLast) {
      const from = { state: 'working', since: telemetry.workingSince } as const;
      const change = { state: status.state, at: telemetry.committedAt ?? endedAt, from };
      reportEnding(span, status, change, telemetry);
    } else span.set({ errorType: errorTypeOf(status) });

    const { taskState: state, errorType } = span.facts;
    log[errorType ? 'info' : 'debug']({ ...span.ids, workflow, state, errorType }, 'a turn ended');
    if (this.claim.unheldSince === undefined) return this.close(endedAt);
    void this.turns
      .artifactEventsOf(this.claim)
      .then((events) => this.committed(events), logRetried("reading a turn's artifacts"))
      .then(() => this.close(endedAt));
  }

  private close(at: number): void {
    const { span } = this;
    const { taskId, workflow } = span.facts;
    let shown = 0;
    for (const [id, isComplete] of this.artifacts) {
      const artifactOutcome = isComplete ? 'complete' : 'cut_off';
      count('artifacts', { workflow, artifactOutcome });
      if (span.isRecorded && shown++ < MOST_ARTIFACT_EVENTS)
        span.addEvent('artifact', { artifactId: `${taskId}/${digestOf(id)}`, artifactOutcome }, at);
    }
    span.end(at);
  }
}
