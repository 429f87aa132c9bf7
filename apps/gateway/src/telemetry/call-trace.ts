import {
  type Operation,
  type Policy,
  type ProtocolError,
  type ProtocolErrorKind,
  reasonOf,
  type Task,
  type TaskState,
  v1State,
} from '@moim/protocol';
import { type HeaderReader, log, type TurnPass } from '@moim/service';
import type { CallerScope } from '@moim/tasks';
import { count, type Facts, measure, now, OTHER, readContext, receiptFor, Span } from '@moim/telemetry';
import { type Principal } from '../access/principal';
import type { Mentions, TaskLinks } from './task-links';

const POLICY_OF_KIND: Partial<Record<ProtocolErrorKind, Policy>> = {
  'backlog-full': 'backlog',
  'quota-exceeded': 'storage_quota',
  'call-too-deep': 'call_depth',
  'too-large': 'size',
};

function credentialOf({ caller }: CallerScope) {
  if (caller.startsWith('member:')) return 'member';
  return caller.startsWith('issuer:') ? 'token' : 'key';
}

interface Surroundings {
  /** Set when the call comes from a task's turn. */
  turn?: TurnPass;
  links?: TaskLinks;
}

/** Records one request: its span, the access decision, its metrics and its line in the log. It decides nothing. */
export class CallTrace {
  span: Span;
  private readonly turn: TurnPass | undefined;
  /** The caller has hung up. That its task is then no longer followed is no error. */
  hasHungUp = false;
  private readonly links: TaskLinks | undefined;
  private readonly mentions: Mentions = { references: [] };
  private admission: { startedAt: number; endedAt?: number; scope?: CallerScope } | undefined;
  private refusal: ProtocolError | undefined;
  private isDecided = false;

  constructor(
    private readonly header: HeaderReader,
    facts: Facts,
    { turn, links }: Surroundings = {},
  ) {
    this.turn = turn;
    this.links = links;
    const fromTurn = turn && { parentTaskId: turn.taskId, depth: turn.depth + 1 };
    const carrier = { traceparent: header('traceparent'), tracestate: header('tracestate') };
    this.span = this.begin(carrier, { ...facts, ...fromTurn }, now());
  }

  /** For a context that comes in the body, as MCP's does. */
  continueFrom(carrier: { traceparent?: unknown; tracestate?: unknown }): void {
    this.span = this.begin(carrier, this.span.facts, this.span.startedAt);
  }

  /** The access check begins. Unless `admitted` follows, it has refused the call. */
  checksAccess(workflow: string): void {
    this.span.set({ workflow });
    this.admission = { startedAt: now() };
  }

  admitted({ scope, served }: Principal): void {
    if (served) this.span.set({ customer: served.id });
    this.admission &&= { startedAt: this.admission.startedAt, endedAt: now(), scope };
  }

  /** What the caller asks for. Its ids may be anything. */
  asks(operation: Operation): void {
    if ('taskId' in operation) this.mentions.taskId = operation.taskId;
    if (!('request' in operation)) return;
    const { messageId = this.header('idempotency-key'), contextId, taskId } = operation.request.message;
    this.span.set({ messageId, conversationId: contextId });
    this.mentions.taskId = taskId;
    this.mentions.references = operation.request.message.referenceTaskIds ?? [];
    this.mentions.lineage = this.turn && this.header('moim-lineage');
  }

  /** The caller's own task, as it is told of it. */
  shows({ id, contextId, status }: Task): void {
    this.span.set({ taskId: id, conversationId: contextId });
    this.showsState(status.state);
    // Now and not with the answer, so that the collector knows of a long turn before it decides on the trace.
    if (this.span.facts.turn && this.span.isRecorded) this.recordDecision(undefined, now());
  }

  /** For the span of a step that makes the call: whom it has reached, and with which task. */
  get answerHeaders(): [name: string, value: string][] {
    const { workflow, taskId } = this.span.facts;
    if (!this.turn?.traceId || !workflow || !this.admission?.scope) return [];
    const named: [string, string] = ['moim-workflow', encodeURI(workflow)];
    return taskId ? [named, ['moim-receipt', receiptFor(this.turn.taskId, taskId)]] : [named];
  }

  showsState(state: TaskState): void {
    this.span.set({ taskState: v1State(state) });
  }

  refuses(refusal: ProtocolError): void {
    if (this.refusal) return;
    this.refusal = refusal;
    const isCutOff = this.hasHungUp && refusal.details.taskId !== undefined;
    this.span.set(isCutOff ? { cutOff: true } : { errorType: reasonOf(refusal.kind) });
  }

  end(): void {
    const { span, refusal, admission } = this;
    const { facts } = span;
    const endedAt = now();
    if (facts.binding === 'MCP') facts.mcpMethod ??= OTHER;
    else facts.method ??= OTHER;
    if (facts.messageId && facts.taskId && !facts.turn) facts.repeat = true;
    span.name = facts.method ?? facts.mcpMethod ?? OTHER;

    // Whoever has no key must not be able to move a workflow's error rate.
    const isTurnedAway = admission && !admission.scope;
    measure('requests', isTurnedAway ? { ...facts, workflow: undefined } : facts, endedAt - span.startedAt);
    if (facts.contextFault) count('badContexts', facts);
    const policy = refusal && (refusal.policy ?? POLICY_OF_KIND[refusal.kind]);
    if (policy) count('refusals', { workflow: facts.workflow, policyReason: policy });
    log.debug({ ...span.ids, method: span.name, errorType: facts.errorType }, 'a call ended');

    if (!span.isRecorded) return;
    const finish = () => {
      this.recordDecision(policy, endedAt);
      span.end(endedAt);
    };
    if (this.links && admission?.scope)
      void this.links.add(span, admission.scope, this.mentions).then(finish);
    else finish();
  }

  private begin(carrier: object, facts: Facts, startedAt: number): Span {
    const { parent, fault } = readContext(carrier);
    const outsideParent = (parent && parent.traceId !== this.turn?.traceId) === true || undefined;
    return new Span('request', { ...facts, contextFault: fault, outsideParent }, { parent, startedAt });
  }

  private recordDecision(denial: Policy | undefined, endedAt: number): void {
    const { span, admission } = this;
    const scope = admission?.scope;
    const policyReason = denial ?? (scope && credentialOf(scope));
    if (!policyReason || (this.isDecided && !denial)) return;
    this.isDecided = true;
    const { taskId, parentTaskId, workflow, depth } = span.facts;
    const facts = {
      depth,
      taskId,
      parentTaskId,
      workflow,
      policyReason,
      policyOutcome: denial ? 'denied' : 'allowed',
    };
    const startedAt = admission?.startedAt ?? span.startedAt;
    new Span('policy', facts, { parent: span, startedAt }).end(admission?.endedAt ?? endedAt);
  }
}
