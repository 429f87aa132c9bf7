import { setTimeout as sleep } from 'node:timers/promises';
import { adminApi, bodyOf, type Platform } from '@moim/testing/harness';
import type { Bank } from './bank';

const POLL_MS = 250;

/** The person who settles doubts. It looks each key up at the bank, and says what it has found. */
export class Clerk {
  decisions = 0;
  private isStopped = false;

  constructor(
    private readonly platform: Platform,
    private readonly bank: Bank,
  ) {}

  async work(): Promise<void> {
    while (!this.isStopped) {
      // A fault may have taken admin-api away. A doubt that stays open shows as a task that never ends.
      await this.settleAll().catch(() => undefined);
      await sleep(POLL_MS);
    }
  }

  stop(): void {
    this.isStopped = true;
  }

  private async settleAll(): Promise<void> {
    const api = adminApi(this.platform);
    const { doubts } = await bodyOf(api.GET('/api/admin/doubts'));
    for (const { id: doubtId, taskId, effectKey } of doubts) {
      const receipt = this.bank.receiptFor(effectKey ?? '');
      await bodyOf(
        api.POST('/api/admin/tasks/{taskId}/doubts/{doubtId}/resolve', {
          params: { path: { taskId, doubtId } },
          body: receipt ? { as: 'done', result: JSON.stringify(receipt) } : { as: 'not-done' },
        }),
      );
      this.decisions++;
    }
  }
}
