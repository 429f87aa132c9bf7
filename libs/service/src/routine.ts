import { logRetried } from './log';

/** Work that runs on demand, on a timer or both, never twice at once. A request during a run brings one more. */
export class Routine {
  private running: Promise<void> | undefined;
  private requested = false;
  private stopped = false;
  private timer: NodeJS.Timeout | undefined;
  private readonly waiting: (() => void)[] = [];

  constructor(
    private readonly what: string,
    private readonly work: () => Promise<void>,
  ) {}

  get isRunning(): boolean {
    return this.running !== undefined;
  }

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

  /** Resolves after a run that began after this call, or once the routine is stopped. */
  async once(): Promise<void> {
    if (this.stopped) return;
    await new Promise<void>((resolve) => {
      this.waiting.push(resolve);
      this.request();
    });
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.requested = false;
    clearInterval(this.timer);
    for (const resume of this.waiting.splice(0)) resume();
    await this.running;
  }

  private async run(): Promise<void> {
    while (this.requested) {
      this.requested = false;
      const served = this.waiting.splice(0);
      await this.work().catch(logRetried(this.what));
      for (const resume of served) resume();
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
