import { BlobsModule } from '@moim/blobs';
import { Module } from '@nestjs/common';
import { Approvals } from './approvals/approvals';
import { Eraser } from './erasure/eraser';
import { Files } from './files/files';
import { MessageFiles } from './files/message-files';
import { IdleTasks } from './idle-tasks';
import { Inbox } from './inbox/inbox';
import { MessageWriter } from './inbox/message-writer';
import { PushConfigs } from './pushes/push-configs';
import { HeldTasks } from './restore/held-tasks';
import { RestoreWatch } from './restore/restore-watch';
import { Callbacks } from './runs/callbacks';
import { Doubts } from './runs/doubts';
import { Moves } from './runs/moves';
import { Runs } from './runs/runs';
import { SubTasks } from './sub-tasks';
import { Tallies } from './tallies/tallies';
import { TaskFeed } from './task-feed';
import { Tasks } from './tasks';
import { Turns } from './turns';

const providers = [
  RestoreWatch,
  Approvals,
  Callbacks,
  Doubts,
  Moves,
  Runs,
  Eraser,
  Files,
  HeldTasks,
  IdleTasks,
  Inbox,
  MessageFiles,
  MessageWriter,
  PushConfigs,
  SubTasks,
  Tallies,
  TaskFeed,
  Tasks,
  Turns,
];

@Module({ imports: [BlobsModule], providers, exports: providers })
export class TasksModule {}
