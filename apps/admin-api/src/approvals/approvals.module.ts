import { Approvals, TasksModule } from '@moim/tasks';
import { observe } from '@moim/telemetry';
import { Module, type OnModuleInit } from '@nestjs/common';
import { Announcer } from './announcer';
import { ApprovalInbox } from './approval-inbox';
import { ApprovalWebhooks } from './approval-webhooks';
import { ApprovalsController } from './approvals.controller';
import { ApprovalWebhookController } from './webhook.controller';

@Module({
  imports: [TasksModule],
  controllers: [ApprovalsController, ApprovalWebhookController],
  providers: [Announcer, ApprovalInbox, ApprovalWebhooks],
  exports: [ApprovalWebhooks],
})
export class ApprovalsModule implements OnModuleInit {
  constructor(private readonly approvals: Approvals) {}

  onModuleInit(): void {
    observe('approvals', async () =>
      (await this.approvals.count()).map(({ workflow, open }) => [{ workflow }, open]),
    );
    observe('unannouncedApprovals', async () =>
      (await this.approvals.count()).map(({ workflow, unannounced }) => [{ workflow }, unannounced]),
    );
  }
}
