import { Database } from '@moim/database';
import { Routine } from '@moim/service';
import { expireTallies, tallyBacklogs } from '@moim/tasks';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';

/** Backlogs are tallied here, because they matter most when no worker is there to report them. */
@Injectable()
export class TallyKeeper implements OnModuleDestroy {
  private readonly routines: Routine[];

  constructor({ queries }: Database) {
    this.routines = [
      new Routine('tallying backlogs', () => tallyBacklogs(queries)).every(5000),
      new Routine('deleting old tallies', () => expireTallies(queries)).every(600_000),
    ];
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all(this.routines.map((routine) => routine.stop()));
  }
}
