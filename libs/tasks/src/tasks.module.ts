import { Module } from '@nestjs/common';
import { Eraser } from './erasure/eraser';
import { IdleTasks } from './idle-tasks';
import { Inbox } from './inbox';
import { PushConfigs } from './pushes/push-configs';
import { SubTasks } from './sub-tasks';
import { Tallies } from './tallies/tallies';
import { TaskFeed } from './task-feed';
import { Tasks } from './tasks';
import { Turns } from './turns';

const providers = [Eraser, IdleTasks, Inbox, PushConfigs, SubTasks, Tallies, TaskFeed, Tasks, Turns];

@Module({ providers, exports: providers })
export class TasksModule {}
