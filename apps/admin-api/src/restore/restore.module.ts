import { Database } from '@moim/database';
import { countHeldTasks, RestoreWatch, TasksModule } from '@moim/tasks';
import { observe } from '@moim/telemetry';
import { Module, type OnModuleInit } from '@nestjs/common';
import { RestoreAudit } from './restore-audit';
import { RestoreController } from './restore.controller';

@Module({ imports: [TasksModule], controllers: [RestoreController], providers: [RestoreAudit] })
export class RestoreModule implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly watch: RestoreWatch,
  ) {}

  onModuleInit(): void {
    observe('closed', () => Promise.resolve([[{}, Number(this.watch.isClosed)]]));
    observe('heldTasks', async () => [[{}, await countHeldTasks(this.database.queries)]]);
  }
}
