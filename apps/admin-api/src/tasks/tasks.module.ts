import { TasksModule } from '@moim/tasks';
import { Module } from '@nestjs/common';
import { TaskSearchController, TasksController, WorkflowTasksController } from './tasks.controller';

@Module({
  imports: [TasksModule],
  controllers: [WorkflowTasksController, TaskSearchController, TasksController],
})
export class TaskAdminModule {}
