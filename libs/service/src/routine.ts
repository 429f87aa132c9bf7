import { logRetried } from './log';

/** Work that runs on demand, on a timer or both, never twice at once. A request during a run brings one more. */
export class Routine {
  private running: Promise<void> | undefined;
  private requested = false;
  private stopped = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly what: string,
    private readonly work: () => Promise<void>,
  ) {}

  every(milliseconds: number): this {
    this.timer = setInterval(() => this.request(), milliseconds).unref();
    this.request();
    return this;
  }

  request(): void {
    if (this.stopped) return;
    this.requested = true;
    this.running ??= this.run();
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.requested = false;
    clearInterval(this.timer);
    await this.running;
  }

  private async run(): Promise<void> {
    while (this.requested) {
      this.requested = false;
      await this.work().catch(logRetried(this.what));
    }
    this.running = undefined;
  }
}

/** A routine for each workflow, so that one's slow or failing run delays no other's. */
export class WorkflowRoutines {
  private readonly routines = new Map<number, Routine>();
  private stopped = false;

  constructor(
    private readonly what: string,
    private readonly work: (workflowId: number) => Promise<void>,
  ) {}

  request(workflowId: number): void {
    if (this.stopped) return;
    const routine = this.routines.get(workflowId) ?? new Routine(this.what, () => this.work(workflowId));
    this.routines.set(workflowId, routine);
    routine.request();
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.all([...this.routines.values()].map((routine) => routine.stop()));
  }
}
