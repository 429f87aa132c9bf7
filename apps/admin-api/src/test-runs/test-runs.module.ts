import { TasksModule } from '@moim/tasks';
import { Module } from '@nestjs/common';
import { DeploymentsModule } from '../deployments/deployments.module';
import { WorkflowsModule } from '../workflows/workflows.module';
import { TestRunsController } from './test-runs.controller';
import { TestRuns } from './test-runs';

@Module({
  imports: [DeploymentsModule, TasksModule, WorkflowsModule],
  controllers: [TestRunsController],
  providers: [TestRuns],
  exports: [TestRuns],
})
export class TestRunsModule {}
