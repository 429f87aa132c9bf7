import { Database } from '@moim/database';
import { readBacklogs } from '@moim/tasks';
import { observe } from '@moim/telemetry';
import { Injectable, type OnModuleInit } from '@nestjs/common';

/** They are admin-api's, because a backlog matters most when no worker is there to report it. */
@Injectable()
export class QueueGauges implements OnModuleInit {
  private reading: ReturnType<typeof readBacklogs> | undefined;

  constructor(private readonly database: Database) {}

  onModuleInit(): void {
    observe('backlog', async () =>
      (await this.read()).map(({ workflow, waiting }) => [{ workflow }, waiting]),
    );
    observe('oldestWait', async () =>
      (await this.read()).map(({ workflow, oldestWaitSeconds }) => [{ workflow }, oldestWaitSeconds]),
    );
  }

  /** Both gauges, and scrapes that overlap, share one query. */
  private read() {
    return (this.reading ??= readBacklogs(this.database.queries).finally(() => (this.reading = undefined)));
  }
}
