import { TasksModule } from '@moim/tasks';
import { Module } from '@nestjs/common';
import { MemoryController } from './memory.controller';
import { TaskSearchController, TasksController, WorkflowTasksController } from './tasks.controller';

@Module({
  imports: [TasksModule],
  controllers: [WorkflowTasksController, TaskSearchController, TasksController, MemoryController],
})
export class TaskAdminModule {}
