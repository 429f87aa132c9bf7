import type { Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { ProtocolError, type Task } from '@moim/protocol';
import { Lifecycle, logRetried, HighChurnMap, Routine, SETTINGS } from '@moim/service';
import type { FollowedTask } from '@moim/tasks';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { AccessCheck } from '../access/access-check';
import { type Principal } from '../access/principal';
import { MemoryBudget } from '../content/memory-budget';
import { sizeOfTask } from '../content/task-size';
import type { GatewaySettings } from '../settings';
import type { CallTrace } from '../telemetry/call-trace';

/** A call that has been admitted and not yet answered. Cutting it off ends the waiting, never the task. */
export class OpenCall {
  /** Called when it is cut off, for a wait that is not on the task. */
  onCutOff: (() => void) | undefined;
  isCutOff = false;
  /**
   * It is cut off when its customer's token expires. A call that has sent a message is not, because a client that gets
   * 401 sends its message again.
   */
  endsWithToken = false;
  /** What goes on after a library has let go of the call. It never rejects. */
  work: Promise<unknown> | undefined;
  private followed: FollowedTask | undefined;
  private refusal: ProtocolError | undefined;

  constructor(
    readonly principal: Principal,
    readonly trace: CallTrace,
    private readonly response: Writable,
    private readonly budget: MemoryBudget,
    private readonly onClose: () => void,
  ) {
    const { scope } = principal;
    budget.set(response, scope.workflowId, budget.heldBy(response));
    scope.beforeLargeRead = (bytes) => budget.take(response, scope.workflowId, bytes);
  }

  /** Before a message is accepted. */
  checkRoom(): void {
    this.budget.checkNotOverrun(this.principal.scope.workflowId);
  }

  /** Counts a task that the call keeps in memory until its answer has been read. */
  hold(task: Task): void {
    const { budget, response } = this;
    budget.set(
      response,
      this.principal.scope.workflowId,
      Math.max(budget.heldBy(response), sizeOfTask(task)),
    );
  }

  follow(followed: FollowedTask): FollowedTask {
    this.followed = followed;
    this.trace.shows(followed.record.task);
    if (this.isCutOff) followed.close();
    this.hold(followed.record.task);
    return followed;
  }

  cutOff(refusal?: ProtocolError): void {
    this.isCutOff = true;
    this.refusal ??= refusal;
    this.followed?.close();
    this.onCutOff?.();
  }

  whyCutOff(): ProtocolError {
    const advice =
      'The connection ends, but the task goes on. Get it by its id, or send the same messageId again.';
    const taskId = this.followed?.record.task.id;
    return this.refusal ?? new ProtocolError('unavailable', advice, { taskId, retryAfterSeconds: 1 });
  }

  close(): void {
    this.followed?.close();
    this.onClose();
  }
}

/** Cuts off calls whose client has left or whose credentials have ceased to hold, and at the end of a drain, all. */
@Injectable()
export class OpenCalls implements OnModuleDestroy {
  private readonly calls = new HighChurnMap<OpenCall, OpenCall>();
  private readonly counts = new Map<number, number>();
  private isClosed = false;
  private readonly rechecking = new Routine('rechecking keys', () => this.recheck()).every(1000);

  constructor(
    @Inject(SETTINGS) private readonly settings: GatewaySettings,
    private readonly accessCheck: AccessCheck,
    private readonly budget: MemoryBudget,
    lifecycle: Lifecycle,
  ) {
    lifecycle.onDrain(() => this.drain());
  }

  open(principal: Principal, trace: CallTrace, response: Writable): OpenCall {
    if (this.isClosed)
      throw new ProtocolError('unavailable', 'This gateway is shutting down. Make the same call again.', {
        retryAfterSeconds: 1,
      });
    const { workflowId } = principal.scope;
    const count = (change: number) =>
      this.counts.set(workflowId, (this.counts.get(workflowId) ?? 0) + change);
    const limit = this.settings.MOIM_MAX_OPEN_CALLS;
    if (this.counts.get(workflowId) === limit) {
      throw new ProtocolError(
        'rate-limited',
        `The agent has its limit of ${limit} open calls on this gateway.`,
        { retryAfterSeconds: 1 },
      ).by('open_calls');
    }
    const call = new OpenCall(principal, trace, response, this.budget, () => {
      this.calls.delete(call);
      count(-1);
    });
    this.calls.set(call, call);
    count(1);
    const onHangUp = () => {
      trace.hasHungUp = true;
      call.cutOff();
    };
    if (response.destroyed) onHangUp();
    else response.on('close', onHangUp);
    return call;
  }

  onModuleDestroy(): Promise<void> {
    return this.rechecking.stop();
  }

  private async recheck(): Promise<void> {
    const checks = this.calls.values().map((call) =>
      this.accessCheck.recheck(call.principal, call.endsWithToken).catch((error: unknown) => {
        if (error instanceof ProtocolError) call.cutOff(error);
        else logRetried('rechecking a key')(error);
      }),
    );
    await Promise.all(checks);
  }

  private async drain(): Promise<void> {
    const deadline = performance.now() + this.settings.MOIM_DRAIN_TIMEOUT;
    // It sleeps first, for calls that are still being admitted.
    do await sleep(50);
    while (this.calls.size > 0 && performance.now() < deadline);
    // Clients that are cut off come straight back, and would keep it open until the process is ended under them.
    this.isClosed = true;
    while (this.calls.size > 0) {
      for (const call of this.calls.values()) call.cutOff();
      await sleep(50);
    }
  }
}
