import { Doubts, TasksModule } from '@moim/tasks';
import { observe } from '@moim/telemetry';
import { Module, type OnModuleInit } from '@nestjs/common';
import { DoubtsController } from './doubts.controller';
import { JournalController } from './journal.controller';
import { MovesController } from './moves.controller';

@Module({ imports: [TasksModule], controllers: [JournalController, DoubtsController, MovesController] })
export class RunsModule implements OnModuleInit {
  constructor(private readonly doubts: Doubts) {}

  onModuleInit(): void {
    observe('doubts', async () =>
      (await this.doubts.count()).map(({ workflow, doubts }) => [{ workflow }, doubts]),
    );
  }
}
