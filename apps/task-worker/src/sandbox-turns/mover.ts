import { Database } from '@moim/database';
import { parseJson } from '@moim/protocol';
import { listDeploymentsIn } from '@moim/registry';
import { Passes, SETTINGS, WorkflowRoutines } from '@moim/service';
import { Moves, type Trial, type TurnInput } from '@moim/tasks';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { z } from 'zod';
import { Idling } from '../keeper/idling';
import { Fleet, type FleetDeployment } from '../sandboxes/fleet';
import type { Sandbox } from '../sandboxes/sandbox';
import type { WorkerSettings } from '../settings';
import { runTermsOf } from './run-terms';
import { turnRequest } from './turn-request';

const TRIAL_MS = 60_000;

const verdictSchema = z.object({
  outcome: z.string().max(32),
  problem: z
    .string()
    .max(8192)
    .transform((text) => text.toWellFormed().replaceAll('\0', ''))
    .nullish(),
});

/** `retry`: the sandbox has given no verdict. */
type Verdict = 'fits' | 'retry' | { problem: string };

function verdictIn(body: Buffer, maxDepth: number): Verdict {
  try {
    const { outcome, problem } = verdictSchema.parse(parseJson(body, maxDepth));
    if (outcome === 'declined') return 'retry';
    if (outcome !== 'tried') return { problem: `The replay did not come to an end: ${outcome}.` };
    return problem ? { problem } : 'fits';
  } catch {
    return { problem: "The sandbox's answer is not valid." };
  }
}

/** Tries durable runs on the serving revision, with a replay that runs nothing, and moves those that fit. */
@Injectable()
export class Mover implements OnModuleDestroy {
  private readonly routines = new WorkflowRoutines('moving runs', (id) => this.moveSome(id));

  constructor(
    @Inject(SETTINGS) private readonly settings: WorkerSettings,
    private readonly database: Database,
    private readonly passes: Passes,
    private readonly moves: Moves,
    private readonly fleet: Fleet,
    private readonly idling: Idling,
  ) {}

  wake(workflowId: number): void {
    this.routines.request(workflowId);
  }

  /** Not awaited: a trial may be cut off anywhere. */
  onModuleDestroy(): void {
    void this.routines.stop();
  }

  private async moveSome(workflowId: number): Promise<void> {
    const serving = this.fleet.serving(workflowId);
    if (!serving) return;
    await this.idling.wake(serving);
    const sandbox = serving.sandboxes.find(({ status }) => status?.phase === 'ready');
    if (!sandbox) return;
    const trials = await this.moves.takeTrials(workflowId, 2 * TRIAL_MS);
    await Promise.all(trials.map((trial) => this.move(trial, serving, sandbox)));
    if (trials.length > 0) this.wake(workflowId);
  }

  private async move(trial: Trial, serving: FleetDeployment, sandbox: Sandbox): Promise<void> {
    if (trial.revision !== serving.revision) {
      // This worker may not have heard of a deploy yet.
      const [active] = await listDeploymentsIn(this.database.queries, serving.workflowId, 'active');
      if (active?.revision === trial.revision) return this.moves.retry(trial);
      return this.moves.refuse(trial, `Revision ${trial.revision} no longer serves.`);
    }
    if (!serving.manifest.durable)
      return this.moves.refuse(trial, `Revision ${trial.revision} is not durable.`);
    const input = await this.moves.inputOf(trial);
    if (!input) return;
    const verdict = await this.replay(trial, input, serving, sandbox);
    if (typeof verdict === 'object') return this.moves.refuse(trial, verdict.problem);
    if (verdict === 'retry' || !(await this.moves.complete(trial))) await this.moves.retry(trial);
  }

  private replay(
    trial: Trial,
    input: TurnInput,
    { manifest }: FleetDeployment,
    sandbox: Sandbox,
  ): Promise<Verdict> {
    const { taskId, fence, now, hasFailed } = trial;
    const { MOIM_LEASE: leaseMs, MOIM_MAX_JSON_DEPTH } = this.settings;
    const key = `${taskId}/trial/${fence}`;
    const { promise, resolve } = Promise.withResolvers<Verdict>();
    const timer = setTimeout(
      () => resolve({ problem: 'The replay took longer than a minute.' }),
      TRIAL_MS,
    ).unref();
    sandbox.listen(fence, {
      onOutput: (_, body) => resolve(verdictIn(body, MOIM_MAX_JSON_DEPTH)),
      onRefused: () => resolve('retry'),
      onDisconnect: () => resolve('retry'),
    });
    const notAfter = sandbox.toRunnerClock(performance.now() + leaseMs);
    const terms = runTermsOf(this.settings, this.passes, manifest, { taskId, now, mode: 'trial', hasFailed });
    sandbox.send(
      { type: 'start', key, fence, from: 0, cancel: false, notAfter, leaseMs },
      turnRequest(input, {}, '', terms),
    );
    return promise.finally(() => {
      clearTimeout(timer);
      sandbox.unlisten(fence);
      sandbox.send({ type: 'forget', key });
    });
  }
}
