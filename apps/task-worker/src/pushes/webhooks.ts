import type { Notification, PushConfig } from '@moim/protocol';
import { describeFailure, formatDuration, Outbound, SETTINGS } from '@moim/service';
import type { PushAttempt } from '@moim/tasks';
import type { TraceContext } from '@moim/telemetry';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { WorkerSettings } from '../settings';

export interface Delivery extends Notification {
  id: string;
  attempt: number;
  trace: TraceContext;
}

/** Makes one attempt at one delivery. */
@Injectable()
export class Webhooks implements OnApplicationShutdown {
  private readonly outbound: Outbound;

  constructor(@Inject(SETTINGS) private readonly settings: WorkerSettings) {
    this.outbound = new Outbound(settings);
  }

  async post(
    { url, token, authentication }: PushConfig,
    delivery: Delivery,
  ): Promise<PushAttempt & { waitMs?: number }> {
    const began = performance.now();
    const took = () => ({ durationMs: Math.round(performance.now() - began) });
    const signal = AbortSignal.timeout(this.settings.MOIM_PUSH_TIMEOUT);
    try {
      const {
        statusCode: status,
        headers,
        body,
      } = await this.outbound.request(url, {
        method: 'POST',
        headers: {
          ...delivery.trace,
          'content-type': delivery.mediaType,
          'user-agent': 'Moim',
          'moim-delivery-id': delivery.id,
          'moim-delivery-attempt': String(delivery.attempt),
        },
        credentials: {
          authorization:
            authentication?.credentials && `${authentication.scheme} ${authentication.credentials}`,
          'x-a2a-notification-token': token,
        },
        body: delivery.body,
        signal,
      });
      // The status is the whole answer, so a body that never ends holds nothing up.
      body.dump().catch(() => undefined);
      if (status >= 200 && status < 300) return { ...took(), status };
      const waitMs = Number(headers['retry-after']) * 1000 || undefined;
      return { ...took(), status, problem: `the webhook answered ${status}`, waitMs };
    } catch (error) {
      const tooSlow = `no answer within ${formatDuration(this.settings.MOIM_PUSH_TIMEOUT)}`;
      return { ...took(), problem: signal.aborted ? tooSlow : describeFailure(error) };
    }
  }

  onApplicationShutdown(): Promise<void> {
    return this.outbound.close();
  }
}
