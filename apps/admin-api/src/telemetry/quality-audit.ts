import { Database } from '@moim/database';
import { log, Routine, SETTINGS } from '@moim/service';
import {
  claimUnauditedSpans,
  countGaps,
  findTasksAtRest,
  lastSpanBefore,
  listTraces,
  readSpanHorizon,
  readTraces,
  type SpanRange,
  type StoredSpan,
} from '@moim/tasks';
import { count, factOf, type Fault, findAbsences, findFaults, taskOf } from '@moim/telemetry';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { AdminSettings } from '../settings';
import { findingsOf } from './findings';

/** Of more, the traces of the latest are checked. */
const MOST_SPANS = 20_000;
/** Of a longer trace, nothing is taken for missing. */
const MOST_IN_A_TRACE = 5000;
const TRACES_AT_ONCE = 100;
const DAY_MS = 86_400_000;

/** By trace: the spans that have been checked, but for what is missing, because their trace was not yet whole. */
type Undecided = Pick<Map<string, Set<number>>, 'get'> & {
  keys(): Iterable<string>;
  set(traceId: string, ids: Set<number>): unknown;
  delete(traceId: string): unknown;
};

const tasksIn = (trace: StoredSpan[]) =>
  trace.flatMap((span) => [taskOf(span), factOf(span, 'parentTaskId')]).filter((id) => id !== undefined);

/** Checks the spans in the index: each once on a schedule, for the metrics, and the latest on demand. */
@Injectable()
export class QualityAudit implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly schedule = new Routine('auditing telemetry', () => this.auditNew());
  private readonly undecided = new LRUCache<string, Set<number>>({
    maxSize: MOST_SPANS,
    sizeCalculation: (ids) => ids.size,
    ttl: DAY_MS,
    noUpdateTTL: true,
  });

  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
  ) {}

  onApplicationBootstrap(): void {
    this.schedule.every(this.settings.MOIM_TELEMETRY_AUDIT_INTERVAL);
  }

  onModuleDestroy(): Promise<void> {
    return this.schedule.stop();
  }

  async auditLatest(sinceMs: number) {
    const after = await lastSpanBefore(this.database.queries, sinceMs);
    return this.audit({ after, upTo: Number.MAX_SAFE_INTEGER }, new Map());
  }

  private async auditNew(): Promise<void> {
    const range = await claimUnauditedSpans(this.database, this.settings.MOIM_TELEMETRY_AUDIT_GRACE);
    for (const { rule, count: spans, samples } of (await this.audit(range, this.undecided)).findings) {
      count('findings', { rule }, spans);
      log.warn({ rule, spans, samples }, 'the telemetry audit has found a fault');
    }
    for (const { workflow, gaps } of await countGaps(this.database.queries, range))
      count('gaps', { workflow }, gaps);
  }

  private async audit(range: SpanRange, undecided: Undecided) {
    const { queries } = this.database;
    const isInRange = ({ id }: StoredSpan) => id > range.after && id <= range.upTo;
    const traceIds = [...new Set([...(await listTraces(queries, range, MOST_SPANS)), ...undecided.keys()])];
    const faults: Fault<StoredSpan>[] = [];
    let spansChecked = 0;
    while (traceIds.length > 0) {
      const traces = await readTraces(queries, traceIds.splice(0, TRACES_AT_ONCE), MOST_IN_A_TRACE);
      const isWhole = await this.wholenessOf([...traces.values()]);
      for (const [traceId, trace] of traces) {
        const fresh = trace.filter(isInRange).map(({ id }) => id);
        const due = new Set([...(undecided.get(traceId) ?? []), ...fresh]);
        spansChecked += fresh.length;
        faults.push(...findFaults(trace).filter(({ span }) => isInRange(span)));
        if (isWhole(trace)) faults.push(...findAbsences(trace).filter(({ span }) => due.has(span.id)));
        if (isWhole(trace) || due.size === 0 || trace.length >= MOST_IN_A_TRACE) undecided.delete(traceId);
        else undecided.set(traceId, due);
      }
    }
    return { spansChecked, findings: findingsOf(faults) };
  }

  /** A trace should be whole if no more of it is to come, and none of it has expired or been erased. */
  private async wholenessOf(traces: StoredSpan[][]): Promise<(trace: StoredSpan[]) => boolean> {
    const { queries } = this.database;
    const graceMs = this.settings.MOIM_TELEMETRY_AUDIT_GRACE;
    const { now, horizon } = await readSpanHorizon(queries);
    const atRest = await findTasksAtRest(queries, [...new Set(traces.flatMap(tasksIn))], graceMs);
    const hasHadTime = ({ receivedAt, startedAt }: StoredSpan) =>
      receivedAt <= now - graceMs && (horizon === null || startedAt > horizon + graceMs);
    return (trace) =>
      trace.length < MOST_IN_A_TRACE &&
      trace.every(hasHadTime) &&
      tasksIn(trace).every((id) => atRest.has(id));
  }
}
