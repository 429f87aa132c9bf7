import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { python } from '@moim/testing';
import type { Entry } from './evidence';

/**
 * What really ran, kept outside the platform. A report is one write that nobody answers: the kernel has it before the
 * step goes on, and no cancellation can come between an effect and the step's return.
 */
export class StepLedger {
  readonly entries = new Map<string, Entry>();
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer((socket) => this.hear(socket));

  async start(): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
  }

  stop(): void {
    this.server.close();
    for (const socket of this.sockets) socket.destroy();
  }

  /** The one step of every workflow. It follows an `Order`. */
  get step(): string {
    return python`
      import asyncio, json, socket
      import moim

      ledger = socket.create_connection(("127.0.0.1", ${(this.server.address() as AddressInfo).port}))
      ledger.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

      def report(*words):
          ledger.sendall(json.dumps(words).encode() + b"\n")

      async def run(data):
          order, turn = json.loads(data["question"]), data["a2a"]["turn"]
          report("start", order["name"], turn, data["a2a"]["taskId"])
          if order.get("ask") and turn == 1:
              yield {"event": "result", "data": {"text": "Sure?", "a2a_status": "input-required"}}
              return
          text = "done"
          if order.get("delegate"):
              passed_on = {**order, "name": order["name"] + "/sub", "delegate": False}
              text = (await moim.call("teller", json.dumps(passed_on))).state
          else:
              for number in range(order.get("chunks", 0)):
                  await asyncio.sleep(order["pauseMs"] / 1000)
                  yield f"{number},"
              await asyncio.sleep(order["pauseMs"] / 1000)
          report("effect", order["name"])
          yield {"event": "result", "data": {"text": text}}
    `;
  }

  private hear(socket: Socket): void {
    const process: { endedAt?: number } = {};
    this.sockets.add(socket);
    socket.on('close', () => (process.endedAt = performance.now()));
    createInterface(socket).on('line', (line) => {
      const [verb, name, turn, taskId] = JSON.parse(line);
      const entry = this.entries.get(name) ?? { starts: [], effects: 0 };
      this.entries.set(name, entry);
      if (verb === 'start') entry.starts.push({ turn, taskId, process });
      else entry.effects++;
    });
  }
}
