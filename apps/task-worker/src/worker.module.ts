import { Erasures, RegistryChanges, Vault } from '@moim/registry';
import { Jobs, Lifecycle, SETTINGS } from '@moim/service';
import { TasksModule } from '@moim/tasks';
import { Module, type OnApplicationBootstrap } from '@nestjs/common';
import { Housekeeping } from './housekeeping/housekeeping';
import { WorkflowLogs } from './logs/workflow-logs';
import { Pusher } from './pushes/pusher';
import { Webhooks } from './pushes/webhooks';
import { Relay } from './relay/relay';
import { FailedStarts } from './rollouts/failed-starts';
import { Idling } from './rollouts/idling';
import { Keeper } from './rollouts/keeper';
import { Provisioner } from './rollouts/provisioner';
import { Replicas } from './rollouts/replicas';
import { Reconciler } from './rollouts/reconciler';
import { Renewals } from './rollouts/renewals';
import { Room } from './rollouts/room';
import { SandboxDriver } from './sandboxes/driver';
import { Fleet } from './sandboxes/fleet';
import { KubernetesDriver } from './sandboxes/kubernetes/kubernetes-driver';
import { LocalDriver } from './sandboxes/local/local-driver';
import type { WorkerSettings } from './settings';
import { ClaimedTurns } from './turns/claimed-turns';
import { Dispatcher } from './turns/dispatcher';
import { Sweeper } from './turns/sweeper';

@Module({
  imports: [TasksModule],
  providers: [
    {
      provide: SandboxDriver,
      inject: [SETTINGS],
      useFactory: (settings: WorkerSettings) =>
        settings.MOIM_SANDBOX_DRIVER === 'local'
          ? LocalDriver.create(settings)
          : KubernetesDriver.create(settings),
    },
    ClaimedTurns,
    Dispatcher,
    Erasures,
    FailedStarts,
    Fleet,
    Housekeeping,
    Idling,
    Keeper,
    Provisioner,
    Pusher,
    RegistryChanges,
    Relay,
    Replicas,
    Reconciler,
    Sweeper,
    Renewals,
    Room,
    Vault,
    Webhooks,
    WorkflowLogs,
  ],
})
export class WorkerModule implements OnApplicationBootstrap {
  constructor(
    private readonly jobs: Jobs,
    private readonly lifecycle: Lifecycle,
    private readonly dispatcher: Dispatcher,
    private readonly claimedTurns: ClaimedTurns,
    private readonly reconciler: Reconciler,
    private readonly pusher: Pusher,
  ) {}

  onApplicationBootstrap(): void {
    this.jobs.consume({
      turns: (workflowId) => this.dispatcher.wake(workflowId),
      stopping: (workflowId) => this.dispatcher.recover(workflowId),
      pushes: (workflowId) => this.pusher.wake(workflowId),
      rollout: () => this.reconciler.request(),
    });
    this.lifecycle.onDrain(async () => {
      this.jobs.stopConsuming();
      await this.dispatcher.stop();
      await Promise.all([this.claimedTurns.finishOrHandOver(), this.pusher.stop()]);
    });
  }
}
