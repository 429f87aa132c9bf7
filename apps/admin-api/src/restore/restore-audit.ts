import { Database } from '@moim/database';
import { Routine } from '@moim/service';
import { claimAudit, countHeldTasks, RestoreWatch } from '@moim/tasks';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { record } from '../audit/audit-log';

const PLATFORM = { name: 'system:moim', credential: null, address: '' };

/** Any service may be the one that notices a restore. This writes its one audit entry. */
@Injectable()
export class RestoreAudit implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly routine = new Routine('auditing a restore', async () => {
    if (this.watch.isClosed) await this.write();
  });

  constructor(
    private readonly database: Database,
    private readonly watch: RestoreWatch,
  ) {}

  onApplicationBootstrap(): Promise<void> {
    return this.routine.every(5000).once();
  }

  onModuleDestroy(): Promise<void> {
    return this.routine.stop();
  }

  write(): Promise<void> {
    return this.database.transaction(async (transaction) => {
      const restore = await claimAudit(transaction);
      if (!restore) return;
      const { sign, foundAt, keptUntil } = restore;
      const details = { sign, foundAt, keptUntil, held: await countHeldTasks(transaction) };
      await record(transaction, PLATFORM, { action: 'restore.detect', target: 'platform', details });
    });
  }
}
