import { Database } from '@moim/database';
import { Controller, Get, Injectable, ServiceUnavailableException } from '@nestjs/common';

export const HEALTH_ROUTES = ['/healthz', '/readyz'];

@Injectable()
export class Lifecycle {
  draining = false;
  private readonly drains: (() => Promise<void>)[] = [];

  /** Registers work to finish after SIGTERM, while the database and Redis are still connected. */
  onDrain(drain: () => Promise<void>): void {
    this.drains.push(drain);
  }

  async drain(): Promise<void> {
    await Promise.all(this.drains.map((drain) => drain()));
  }
}

@Controller()
export class HealthController {
  constructor(
    private readonly lifecycle: Lifecycle,
    private readonly database: Database,
  ) {}

  @Get('healthz')
  live() {
    return { status: 'ok' };
  }

  /** Redis is not asked: a service works without it, only slower. */
  @Get('readyz')
  async ready() {
    if (this.lifecycle.draining) throw new ServiceUnavailableException('The service is shutting down.');
    await this.database.ping().catch(() => {
      throw new ServiceUnavailableException('PostgreSQL does not answer.');
    });
    return { status: 'ok' };
  }
}
