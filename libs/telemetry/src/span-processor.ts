import { ExportResultCode } from '@opentelemetry/core';
import { BatchSpanProcessor, type ReadableSpan, type SpanExporter } from '@opentelemetry/sdk-trace';
import { count } from './meters';

export interface QueueOptions {
  size: number;
  delayMs: number;
  onFailure: (error: unknown) => void;
}

/** The SDK's bounded queue, which nothing ever waits for. This one also counts the spans that it drops. */
export class CountingSpanProcessor extends BatchSpanProcessor {
  private readonly queue: { waiting: number; size: number };

  constructor(exporter: SpanExporter, { size, delayMs, onFailure }: QueueOptions) {
    const queue = { waiting: 0, size };
    super({
      maxQueueSize: size,
      scheduledDelayMillis: delayMs,
      exporter: {
        shutdown: () => exporter.shutdown(),
        export: (spans, done) => {
          queue.waiting -= spans.length;
          exporter.export(spans, (result) => {
            if (result.code === ExportResultCode.FAILED) {
              count('droppedSpans', { dropReason: 'export_failed' }, spans.length);
              onFailure(result.error);
            }
            done(result);
          });
        },
      },
    });
    this.queue = queue;
  }

  override onEnd(span: ReadableSpan): void {
    if (this.queue.waiting >= this.queue.size) return count('droppedSpans', { dropReason: 'queue_full' });
    this.queue.waiting++;
    super.onEnd(span);
  }
}
