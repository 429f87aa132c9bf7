import { RegistryChangesModule, TokenSigner, VaultModule } from '@moim/registry';
import { Jobs, Lifecycle, SETTINGS } from '@moim/service';
import { TasksModule } from '@moim/tasks';
import { Module, type OnApplicationBootstrap } from '@nestjs/common';
import { Backends } from './dispatch/backends';
import { Heartbeat } from './heartbeat';
import { Housekeeping } from './housekeeping/housekeeping';
import { WorkflowLogs } from './logs/workflow-logs';
import { Pusher } from './pushes/pusher';
import { Webhooks } from './pushes/webhooks';
import { RelayBackend } from './relay/relay-backend';
import { KEEPER_PROVIDERS } from './keeper/providers';
import { Reconciler } from './keeper/reconciler';
import { Waker } from './dispatch/waker';
import { Mover } from './sandbox-turns/mover';
import { SandboxBackend } from './sandbox-turns/sandbox-backend';
import { SandboxDriver } from './sandboxes/driver';
import { Fleet } from './sandboxes/fleet';
import { KubernetesDriver } from './sandboxes/kubernetes/kubernetes-driver';
import { LocalDriver } from './sandboxes/local/local-driver';
import { Scheduler } from './schedules/scheduler';
import type { WorkerSettings } from './settings';
import { HeldTurns } from './dispatch/held-turns';
import { Dispatcher } from './dispatch/dispatcher';
import { Sweeper } from './dispatch/sweeper';

@Module({
  imports: [RegistryChangesModule, TasksModule, VaultModule],
  providers: [
    {
      provide: SandboxDriver,
      inject: [SETTINGS],
      useFactory: (settings: WorkerSettings) =>
        settings.MOIM_SANDBOX_DRIVER === 'local'
          ? LocalDriver.create(settings)
          : KubernetesDriver.create(settings),
    },
    ...KEEPER_PROVIDERS,
    Backends,
    Dispatcher,
    Fleet,
    Heartbeat,
    HeldTurns,
    Housekeeping,
    Mover,
    Pusher,
    RelayBackend,
    SandboxBackend,
    Scheduler,
    Sweeper,
    TokenSigner,
    Waker,
    Webhooks,
    WorkflowLogs,
  ],
})
export class WorkerModule implements OnApplicationBootstrap {
  constructor(
    private readonly jobs: Jobs,
    private readonly lifecycle: Lifecycle,
    private readonly dispatcher: Dispatcher,
    private readonly heldTurns: HeldTurns,
    private readonly reconciler: Reconciler,
    private readonly pusher: Pusher,
    private readonly waker: Waker,
  ) {}

  onApplicationBootstrap(): void {
    this.jobs.consume({
      turns: (workflowId) => this.dispatcher.wake(workflowId),
      stopping: (workflowId) => this.dispatcher.recover(workflowId),
      runs: (workflowId) => this.waker.wake(workflowId),
      pushes: (workflowId) => this.pusher.wake(workflowId),
      rollout: () => this.reconciler.request(),
    });
    this.lifecycle.onDrain(async () => {
      this.jobs.stopConsuming();
      await this.dispatcher.stop();
      await Promise.all([this.heldTurns.finishOrHandOver(), this.pusher.stop()]);
    });
  }
}
