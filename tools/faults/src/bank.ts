import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { z } from 'zod';
import { EFFECTS, type Posting } from './evidence';

const paymentSchema = z.object({
  name: z.string(),
  effect: z.enum(EFFECTS),
  key: z.string(),
  customer: z.string().nullable(),
  isRefused: z.boolean(),
  hangsUp: z.enum(['before posting', 'after posting']).nullable(),
});

/** The system that transfers pay into, outside the platform. It posts whatever it is sent, also twice. */
export class Bank {
  /** By the order's name. */
  readonly postings = new Map<string, Posting[]>();
  private readonly receipts = new Map<string, string>();
  private readonly hungUpOn = new Set<string>();
  private trap: { point: string; spring: (release: () => void) => void } | undefined;
  private readonly server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    // A request's sender may be killed before its body has arrived.
    this.answer(request, response).catch(() => response.destroy());
  });

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  async start(): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  receiptFor(key: string): string | undefined {
    return this.receipts.get(key);
  }

  /** Holds the next transfer that reaches the point, and then resolves to the function that lets it go on. */
  catchAt(point: string): Promise<() => void> {
    return new Promise((spring) => (this.trap = { point, spring }));
  }

  private async pass(point: string | null): Promise<void> {
    const { trap } = this;
    if (trap?.point !== point) return;
    this.trap = undefined;
    await new Promise<void>(trap.spring);
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://bank');
    if (pathname === '/pay') return this.pay(paymentSchema.parse(await json(request)), response);
    if (pathname === '/find') {
      await this.pass('inside a check');
      response.end(this.receiptFor(searchParams.get('key') ?? ''));
      return;
    }
    await this.pass(searchParams.get('point'));
    response.end();
  }

  private async pay(payment: z.output<typeof paymentSchema>, response: ServerResponse): Promise<void> {
    const { name, effect, key, customer, isRefused } = payment;
    const hangsUp = this.hungUpOn.has(key) ? null : payment.hangsUp;
    if (hangsUp) this.hungUpOn.add(key);
    if (isRefused) return void response.writeHead(422).end();
    if (hangsUp === 'before posting') return void response.destroy();

    await this.pass(`while the ${effect} is on its way`);
    const receipt = `${effect} ${this.receipts.size + 1}`;
    this.receipts.set(key, receipt);
    this.postings.set(name, [
      ...(this.postings.get(name) ?? []),
      { effect, receipt, customer, at: performance.now() },
    ]);
    await this.pass(`after the ${effect} is posted`);
    if (hangsUp) response.destroy();
    else response.end(receipt);
  }
}
