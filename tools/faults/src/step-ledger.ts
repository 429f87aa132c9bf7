import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { python } from '@moim/testing/harness';
import { z } from 'zod';
import type { Entry } from './evidence';

/** From `performance.now()` to the machine's monotonic clock, which the steps read. */
const CLOCK_OFFSET = Number(process.hrtime.bigint()) / 1e6 - performance.now();

/** One line from a step: its clock, what it did, and the order's name. A start adds the turn, the task, the count and the customer. */
const reportSchema = z.union([
  z.tuple([
    z.number(),
    z.literal('start'),
    z.string(),
    z.number(),
    z.string(),
    z.number(),
    z.string().nullable(),
  ]),
  z.tuple([z.number(), z.literal('effect'), z.string()]),
]);

/**
 * What really ran, kept outside the platform. A report is one write that nobody answers: the kernel has it before the
 * step goes on, and no cancellation can come between an effect and the step's return.
 */
export class StepLedger {
  readonly entries = new Map<string, Entry>();
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer((socket) => this.readReports(socket));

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
      import asyncio, json, socket, time
      import moim

      ledger = socket.create_connection(("127.0.0.1", ${(this.server.address() as AddressInfo).port}))
      ledger.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

      def report(*words):
          ledger.sendall(json.dumps([time.monotonic() * 1000, *words]).encode() + b"\n")

      def effect_after_pause(order):
          time.sleep(order["pauseMs"] / 1000)
          report("effect", order["name"])

      async def run(data):
          order, turn = json.loads(data["question"]), data["a2a"]["turn"]
          count = data["memory"].get("count", 0)
          customer = (data["a2a"]["user"] or {}).get("subject")
          report("start", order["name"], turn, data["a2a"]["taskId"], count, customer)
          if order.get("fileBytes"):
              [file] = moim.files(data)
              part = await moim.save_file("reversed", (await asyncio.to_thread(file.read))[::-1])
              report("effect", order["name"])
              yield {"event": "result", "data": {"text": "done", "a2a_artifacts": [{"name": "file", "parts": [part]}]}}
              return
          if order.get("inThread"):
              await asyncio.to_thread(effect_after_pause, order)
              yield {"event": "result", "data": {"text": "done"}}
              return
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
          if order.get("conversation"):
              data["memory"]["count"] = count + 1
          report("effect", order["name"])
          yield {"event": "result", "data": {"text": text}}
    `;
  }

  private readReports(socket: Socket): void {
    const process: { endedAt?: number } = {};
    this.sockets.add(socket);
    socket.on('close', () => (process.endedAt = performance.now()));
    createInterface(socket).on('line', (line) => {
      const [clock, verb, name, turn, taskId, count, customer] = reportSchema.parse(JSON.parse(line));
      const at = clock - CLOCK_OFFSET;
      const entry = this.entries.get(name) ?? { starts: [], effects: 0, lastAt: at, count: count ?? 0 };
      this.entries.set(name, entry);
      entry.lastAt = at;
      if (verb === 'start') entry.starts.push({ turn, taskId, customer, at, process });
      else entry.effects++;
    });
  }
}
