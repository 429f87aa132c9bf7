import { setTimeout as sleep } from 'node:timers/promises';
import { isInterrupted, isTerminal, type RemoteCall, type RemoteUpdate } from '@moim/protocol';
import type { RemoteTask } from '@moim/tasks';
import { BrokenStream } from './broken-stream';
import type { RemoteCallTrace } from './remote-call-trace';
import type { RemoteCallPlan } from './remote-call-plan';
import { type RemoteAgent, RemoteError } from './remote-agent';
import type { Translation } from './update-translator';

interface RemoteTurnOptions {
  calls: RemoteCallTrace;
  /** With it, a call that the agent makes back to the gateway counts as a sub-task, and towards the depth limit. */
  pass: string;
  signal: AbortSignal;
  /** It throws once the claim is lost. */
  save(remote: RemoteTask): Promise<void>;
  onTranslation(translation: Translation): void;
  /** The agent seems unhealthy, although the turn goes on. */
  onProblem(problem: string): Promise<void>;
}

const ANSWER_MS = 30_000;
/** Asking for a task is safe to repeat, and an agent behind a load balancer may not know it at once. */
const MOST_REFUSED_POLLS = 10;
export const pollDelayMs = (polls: number): number => Math.min(2000, 50 * 1.5 ** polls);

export const isTransient = (error: unknown): boolean =>
  error instanceof RemoteError && (error.kind === 'transient' || error.kind === 'unreachable');

/** One turn at an external agent: its message is sent at most once, and its task is then followed whatever breaks. */
export class RemoteTurn {
  /** False while the agent has certainly done nothing for this turn. */
  mayHaveHadEffects: boolean;
  /** The latest failure that the turn has gone on after, unless the agent has said something new since. */
  lastError: RemoteError | undefined;
  private isCancelable: boolean;
  private cancelling: 'wanted' | 'asked' | undefined;
  private ended = false;
  private hasEndedThere = false;
  private brokenStream: BrokenStream | undefined;
  private latestDelivery: Promise<void> | undefined;

  constructor(
    private readonly agent: RemoteAgent,
    private readonly plan: RemoteCallPlan,
    private readonly options: RemoteTurnOptions,
  ) {
    this.mayHaveHadEffects = this.isCancelable = plan.send === undefined;
  }

  /** Whether the agent may have a task that is at work or waits for input. */
  get mayBeOpen(): boolean {
    return !this.hasEndedThere && (this.mayHaveHadEffects || this.plan.remote.taskId !== undefined);
  }

  /** Resolves once an update has ended the turn. */
  async run(): Promise<void> {
    const { send, remote } = this.plan;
    if (send) await this.send(send).catch((error: unknown) => this.sendWithoutContext(send, error));
    for (let polls = 0, refused = 0; !this.ended; polls++) {
      if (remote.taskId === undefined)
        throw new RemoteError('the call was cut off before it named its task', 'final', false);
      await sleep(pollDelayMs(polls), undefined, { signal: this.options.signal });
      let polled: RemoteUpdate | undefined;
      try {
        polled = await this.ask({ name: 'GetTask', taskId: remote.taskId });
        refused = 0;
      } catch (error) {
        if (!(error instanceof RemoteError) || error.kind === 'excessive') throw error;
        if (!isTransient(error) && ++refused === MOST_REFUSED_POLLS) throw error;
        this.lastError = error;
      }
      const failure = polled && this.brokenStream?.judge(polled);
      if (failure) throw failure;
    }
    // The last update may have come as the answer to a cancellation, which nobody waits for.
    await this.latestDelivery;
  }

  /** The task is followed on, so one that finishes first is `completed`. Call it again to repeat a failed request. */
  cancel(): void {
    const { taskId } = this.plan.remote;
    this.cancelling ??= 'wanted';
    if (this.cancelling === 'asked' || !this.isCancelable || taskId === undefined) return;
    this.cancelling = 'asked';
    this.ask({ name: 'CancelTask', taskId }).catch((error: unknown) => {
      if (isTransient(error)) this.cancelling = 'wanted';
    });
  }

  /** A2A lets an agent refuse a `contextId` that it has not made. It has then done nothing. */
  private async sendWithoutContext(call: RemoteCall, error: unknown): Promise<void> {
    const isDeclined = error instanceof RemoteError && error.kind === 'declined' && !error.isUnhealthy;
    const wasProposed = 'message' in call && call.message.contextId === this.plan.input.conversationId;
    if (!isDeclined || !wasProposed || this.mayHaveHadEffects || call.message.taskId !== undefined)
      throw error;
    await this.send({ ...call, message: { ...call.message, contextId: undefined } });
  }

  private async send(call: RemoteCall): Promise<void> {
    const { remote } = this.plan;
    const { calls, pass, signal } = this.options;
    await this.options.save(remote);
    this.mayHaveHadEffects = true;
    try {
      const updates = calls.around(call, signal, (trace) => this.agent.call(call, trace, signal, pass));
      for await (const update of updates) {
        await this.take(update, call.name === 'SendMessage', !this.isCancelable);
        if (this.ended) return;
        this.becomeCancelable();
      }
    } catch (error) {
      if (!(error instanceof RemoteError)) throw error;
      const isDeclined = !this.isCancelable && (error.kind === 'declined' || error.kind === 'unreachable');
      if (isDeclined) this.mayHaveHadEffects = false;
      if (isDeclined || !isTransient(error) || remote.taskId === undefined) throw error;
      this.lastError = error;
      if (call.name === 'SendStreamingMessage') await this.noteBreak(error);
    }
    this.becomeCancelable();
  }

  private async noteBreak(error: RemoteError): Promise<void> {
    const { endpoint, settings } = this.plan.agent;
    if (this.options.signal.aborted || !BrokenStream.isSuspect(endpoint.version, this.agent.silenceMs))
      return;
    this.brokenStream = new BrokenStream(error, settings.timeoutMs);
    await this.options.onProblem(this.brokenStream.problem);
  }

  /** Before the agent has the message, a cancellation could overtake it. */
  private becomeCancelable(): void {
    this.isCancelable = true;
    if (this.cancelling) this.cancel();
  }

  /** Returns the answer, unless the turn has ended. */
  private async ask(call: RemoteCall): Promise<RemoteUpdate | undefined> {
    let answer: RemoteUpdate | undefined;
    for await (answer of this.answersTo(call)) await this.take(await this.withHistoryIfSilent(answer), true);
    return this.ended ? undefined : answer;
  }

  private answersTo(call: RemoteCall): AsyncGenerator<RemoteUpdate> {
    const { calls, signal } = this.options;
    const limit = AbortSignal.any([AbortSignal.timeout(ANSWER_MS), signal]);
    return calls.around(call, signal, (trace) => this.agent.call(call, trace, limit));
  }

  /** Polls leave the history out. The task's outcome is known by now, and stands even if its history cannot be read. */
  private async withHistoryIfSilent(update: RemoteUpdate): Promise<RemoteUpdate> {
    const { remote, translator } = this.plan;
    if (remote.taskId === undefined || !translator.endsInSilence(update)) return update;
    try {
      const [whole] = await Array.fromAsync(
        this.answersTo({ name: 'GetTask', taskId: remote.taskId, withHistory: true }),
      );
      return update.kind === 'task' && whole?.kind === 'task' && whole.taskId === update.taskId
        ? { ...update, history: whole.history }
        : update;
    } catch (error) {
      if (error instanceof RemoteError) return update;
      throw error;
    }
  }

  /** Some agents take an answer as a new task, which their first update names. Any later one is not this turn's. */
  private async take(update: RemoteUpdate, isPolled: boolean, isFirst = false): Promise<void> {
    const { remote, translator } = this.plan;
    const before = JSON.stringify(remote);
    if (isFirst && update.taskId !== undefined && update.taskId !== remote.taskId) {
      remote.taskId = update.taskId;
      translator.beginAnew();
    }
    remote.taskId ??= update.taskId;
    if (this.ended || (update.taskId ?? remote.taskId) !== remote.taskId) return;
    remote.contextId ??= update.contextId;

    const translation = translator.read(update, isPolled);
    this.ended = translation.status !== undefined;
    this.hasEndedThere = translation.status !== undefined && isTerminal(translation.status.state);
    if (translator.hasMovedOn) this.lastError = undefined;
    if ('status' in update && translation.status && isInterrupted(translation.status.state))
      remote.question = { messageId: update.status.message?.messageId, timestamp: update.status.timestamp };
    this.latestDelivery = this.deliver(translation, JSON.stringify(remote) !== before);
    await this.latestDelivery;
  }

  private async deliver(translation: Translation, hasChanged: boolean): Promise<void> {
    if (hasChanged) await this.options.save(this.plan.remote);
    this.options.onTranslation(translation);
  }
}
