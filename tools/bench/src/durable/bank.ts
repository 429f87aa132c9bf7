import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';

/** `inside`: the debit is booked, and its answer has not been sent. */
export const MOMENTS = ['before', 'inside', 'after'] as const;
export type Moment = (typeof MOMENTS)[number];

/** A ledger outside what is tested. It holds each transfer once, at the moment in which its process is to be killed. */
export class Bank {
  /** The transfers that have yet to reach their moment. */
  readonly expected = new Map<string, Moment>();
  private readonly bookings = new Map<string, number>();
  private readonly keys = new Set<string>();
  private readonly server = createServer((request, response) => {
    const [, id = '', place = ''] = (request.url ?? '').split('/');
    const isBooking = request.method === 'POST';
    if (isBooking) this.book(`${id} ${place}`, request);
    const moment = isBooking && place === 'debit' ? 'inside' : place;
    if (this.expected.get(id) === moment) this.expected.delete(id);
    else response.setHeader('connection', 'close').end(String(this.count(id, place)));
  });

  /** Resolves to its URL. */
  async start(stack: AsyncDisposableStack): Promise<string> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    stack.defer(() => this.server.close().closeAllConnections());
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  count(id: string, side: string): number {
    return this.bookings.get(`${id} ${side}`) ?? 0;
  }

  private book(booking: string, { headers }: IncomingMessage): void {
    const key = headers['idempotency-key'];
    if (typeof key === 'string') {
      if (this.keys.has(key)) return;
      this.keys.add(key);
    }
    this.bookings.set(booking, (this.bookings.get(booking) ?? 0) + 1);
  }
}
