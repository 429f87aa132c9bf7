import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { python } from './python';
import { until } from './until';

/**
 * A server outside the platform, which steps report to. It counts what really ran, and can hold a step at an exact
 * place, which is how tests force a race without sleeping.
 */
export class Ledger {
  private readonly counts = new Map<string, number>();
  private readonly gates = new Map<string, PromiseWithResolvers<void>>();
  private readonly waiting = new Map<object, string>();
  private readonly server = createServer(async (request, response) => {
    const [, verb, name = ''] = (request.url ?? '').split('/').map(decodeURIComponent);
    const count = this.count(name) + 1;
    this.counts.set(name, count);
    if (verb === 'hold') {
      this.waiting.set(response, name);
      response.on('close', () => this.waiting.delete(response));
      await this.gate(name).promise;
    }
    response.setHeader('connection', 'close').end(String(count));
  });

  async start(host = '127.0.0.1'): Promise<void> {
    await once(this.server.listen({ host, port: 0, backlog: 2048 }), 'listening');
  }

  get address(): AddressInfo {
    return this.server.address() as AddressInfo;
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  /** `ledger.py` for steps. Each function returns how often its name has been reported. */
  get module(): string {
    return python`
      import asyncio, socket
      from urllib.parse import quote

      ADDRESS = ("${this.address.address}", ${this.address.port})

      def _request(verb, name):
          return f"GET /{verb}/{quote(name, safe='')} HTTP/1.0\r\n\r\n".encode()

      async def _call(verb, name):
          reader, writer = await asyncio.open_connection(*ADDRESS)
          try:
              writer.write(_request(verb, name))
              return int((await reader.read()).split()[-1])
          finally:
              writer.close()

      def _call_blocking(verb, name):
          with socket.create_connection(ADDRESS) as connection:
              connection.sendall(_request(verb, name))
              return int(connection.makefile().read().split()[-1])

      note = lambda name: _call("note", name)
      hold = lambda name: _call("hold", name)
      note_blocking = lambda name: _call_blocking("note", name)
      hold_blocking = lambda name: _call_blocking("hold", name)
    `;
  }

  count(name: string): number {
    return this.counts.get(name) ?? 0;
  }

  async reached(name: string, times = 1): Promise<void> {
    await until(() => this.count(name) >= times);
  }

  /** Resolves once all that were held at this name have hung up, and so can never go on. */
  async abandoned(name: string): Promise<void> {
    await until(() => !this.waiting.values().some((each) => each === name));
  }

  /** Lets every step through that is held at this name, now or later. */
  release(name: string): void {
    this.gate(name).resolve();
  }

  private gate(name: string): PromiseWithResolvers<void> {
    const gate = this.gates.get(name) ?? Promise.withResolvers();
    this.gates.set(name, gate);
    return gate;
  }
}
