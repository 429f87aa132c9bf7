import { type ExportResult, ExportResultCode } from '@opentelemetry/core';
import { getSharedConfigurationDefaults } from '@opentelemetry/otlp-exporter-base';
import {
  createOtlpHttpExportDelegate,
  httpAgentFactoryFromOptions,
} from '@opentelemetry/otlp-exporter-base/node-http';
import { count } from './meters';
import { PACKS_ROUTE } from './packs/format';
import { SpanPacker } from './packs/packer';
import type { FinishedSpan } from './contract/finished-span';
import type { QueueOptions } from './span-processor';

export interface SpanIndexAddress {
  url: string;
  token: string;
}

interface Batch {
  body: Buffer;
  size: number;
}

const MOST_IN_A_BATCH = 512;

/** The SDK's transport, with its retries, but without the headers and certificates that are meant for the operator's backend. */
function transportTo({ url, token }: SpanIndexAddress) {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
  const options = {
    ...getSharedConfigurationDefaults(),
    url: url + PACKS_ROUTE,
    headers: () => Promise.resolve({ ...headers }),
    agentFactory: httpAgentFactoryFromOptions({ keepAlive: true }),
  };
  return createOtlpHttpExportDelegate<Batch, object>(
    options,
    { serializeRequest: ({ body }) => body, deserializeResponse: () => ({}) },
    'moim_span_pack_exporter',
    { name: 'span', countItems: ({ size }) => size },
    undefined,
  );
}

/**
 * Sends spans to the span index, one pack at a time. Nothing ever waits for it: past its queue's size, it drops spans
 * and counts them. The SDK's batch processor would do the same, but takes only the SDK's spans, which cost more to make.
 */
export class IndexExporter {
  private readonly transport;
  private readonly batches: Batch[] = [];
  private packer = new SpanPacker();
  private waiting = 0;
  private timer?: NodeJS.Timeout;
  /** The open pack has waited for its time. It goes on filling while another is being sent. */
  private isDue = false;
  private isSending = false;
  private isStopped = false;

  constructor(
    address: SpanIndexAddress,
    private readonly queue: QueueOptions,
  ) {
    this.transport = transportTo(address);
  }

  add(span: FinishedSpan): void {
    if (this.isStopped) return;
    if (this.waiting >= this.queue.size) return count('droppedSpans', { dropReason: 'queue_full' });
    this.waiting++;
    this.packer.add(span);
    if (this.packer.size >= Math.min(MOST_IN_A_BATCH, this.queue.size)) this.closePack();
    else this.timer ??= setTimeout(() => this.onDue(), this.queue.delayMs).unref();
    this.sendNext();
  }

  /** Sends all that is left at once, so that an index which is away holds the process for only one timeout. */
  async stop(): Promise<void> {
    this.isStopped = true;
    this.closePack();
    await Promise.all(this.batches.splice(0).map((batch) => this.send(batch)));
    await this.transport.shutdown();
  }

  private onDue(): void {
    this.isDue = true;
    this.sendNext();
  }

  private closePack(): void {
    clearTimeout(this.timer);
    [this.timer, this.isDue] = [undefined, false];
    const { size } = this.packer;
    if (size > 0) this.batches.push({ body: Buffer.from(this.packer.toText()), size });
    this.packer = new SpanPacker();
  }

  private sendNext(): void {
    if (this.isSending) return;
    if (this.isDue) this.closePack();
    const batch = this.batches.shift();
    if (!batch) return;
    this.isSending = true;
    void this.send(batch).then(() => {
      this.isSending = false;
      this.sendNext();
    });
  }

  private async send(batch: Batch): Promise<void> {
    this.waiting -= batch.size;
    const result = await new Promise<ExportResult>((done) => this.transport.export(batch, done));
    if (result.code !== ExportResultCode.FAILED) return;
    count('droppedSpans', { dropReason: 'export_failed' }, batch.size);
    this.queue.onFailure(result.error);
  }
}
