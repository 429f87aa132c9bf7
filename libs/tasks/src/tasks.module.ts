import { Module } from '@nestjs/common';
import { IdleTasks } from './idle-tasks';
import { Inbox } from './inbox';
import { PushConfigs } from './pushes/push-configs';
import { TaskFeed } from './task-feed';
import { Tasks } from './tasks';
import { Turns } from './turns';

const providers = [IdleTasks, Inbox, PushConfigs, TaskFeed, Tasks, Turns];

@Module({ providers, exports: providers })
export class TasksModule {}
