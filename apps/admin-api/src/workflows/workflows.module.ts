import { RegistryChangesModule } from '@moim/registry';
import { TasksModule } from '@moim/tasks';
import { Module } from '@nestjs/common';
import { WorkflowController, WorkflowsController } from './workflows.controller';
import { Workflows } from './workflows';

@Module({
  imports: [RegistryChangesModule, TasksModule],
  controllers: [WorkflowsController, WorkflowController],
  providers: [Workflows],
  exports: [Workflows],
})
export class WorkflowsModule {}
