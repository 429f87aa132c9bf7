import { invalidField } from '@moim/protocol';
import { Passes } from '@moim/service';
import type { Access } from '../access/key-check';
import type { CreatedIn, Origin } from '@moim/tasks';
import { ATTRIBUTES, EVENTS, traceContextOf } from '@moim/telemetry';
import { Injectable } from '@nestjs/common';
import type { Span } from '@opentelemetry/api';

/** Takes a name in lower case. An empty header counts as absent. */
export type HeaderReader = (name: string) => string | undefined;

const MOST_SOURCES = 64;

export function lastSeenOf(header: HeaderReader): number | undefined {
  const id = header('last-event-id');
  if (id === undefined) return undefined;
  if (!/^[1-9]\d{0,8}$/.test(id)) throw invalidField('Last-Event-ID', 'is not the id of an event');
  return Number(id);
}

/** Reads from a call's headers how its message arrived. */
@Injectable()
export class Origins {
  constructor(private readonly passes: Passes) {}

  of({ storageRefusal }: Access, header: HeaderReader, dialect: CreatedIn, span: Span): Origin {
    const parent = this.passes.readTurn(header('moim-turn') ?? '');
    if (parent) this.recordLineage(header('moim-lineage') ?? '', span);
    return {
      dialect,
      trace: traceContextOf(span),
      idempotencyKey: header('idempotency-key'),
      parentTaskId: parent?.taskId,
      depth: parent && parent.depth + 1,
      storageRefusal,
    };
  }

  /** A step names the artifacts that feed its message, each as `<task id>/<digest of the artifact's id>`. */
  private recordLineage(sources: string, span: Span): void {
    for (const [, taskId, digest = ''] of sources
      .matchAll(/([\da-f-]{36})\/([\da-f]{16})/g)
      .take(MOST_SOURCES)) {
      span.addEvent(EVENTS.lineage, {
        [ATTRIBUTES.referenceTaskIds]: [taskId],
        [ATTRIBUTES.artifactId]: this.passes.pseudonym(digest),
      });
    }
  }
}
