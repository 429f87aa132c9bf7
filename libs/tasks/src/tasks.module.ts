import { Module } from '@nestjs/common';
import { IdleTasks } from './idle-tasks';
import { Inbox } from './inbox';
import { TaskFeed } from './task-feed';
import { Tasks } from './tasks';
import { Turns } from './turns';

const providers = [IdleTasks, Inbox, TaskFeed, Tasks, Turns];

@Module({ providers, exports: providers })
export class TasksModule {}
