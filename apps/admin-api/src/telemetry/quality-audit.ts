import { Database } from '@moim/database';
import {
  claimUnauditedSpans,
  countGaps,
  lastSpanBefore,
  listTraces,
  readSpanHorizon,
  readTraces,
  type SpanRange,
  type StoredSpan,
} from '@moim/registry';
import { log, Routine, SETTINGS } from '@moim/service';
import { findTasksAtRest } from '@moim/tasks';
import {
  count,
  factOf,
  type Fault,
  findAbsences,
  findFaults,
  type Rule,
  RULES,
  taskOf,
} from '@moim/telemetry';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { AdminSettings } from '../settings';

/** Of more, the traces of the latest are checked. */
const MOST_SPANS = 20_000;
/** Of a longer trace, nothing is taken for missing. */
const MOST_IN_A_TRACE = 5000;
const TRACES_AT_ONCE = 100;
const MOST_SAMPLES = 5;

interface Finding {
  rule: Rule;
  description: string;
  count: number;
  samples: { traceId: string; spanId: string; taskId: string | null; service: string }[];
}

const tasksIn = (trace: StoredSpan[]) =>
  trace.flatMap((span) => [taskOf(span), factOf(span, 'parentTaskId')]).filter((id) => id !== undefined);

function note(findings: Map<Rule, Finding>, { rule, span }: Fault<StoredSpan>): void {
  const finding = findings.get(rule) ?? { rule, description: RULES[rule], count: 0, samples: [] };
  const { traceId, spanId, service } = span;
  if (finding.count++ < MOST_SAMPLES)
    finding.samples.push({ traceId, spanId, taskId: taskOf(span) ?? null, service });
  findings.set(rule, finding);
}

/** Checks the spans in the index: each once on a schedule, for the metrics, and the latest on demand. */
@Injectable()
export class QualityAudit implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly schedule = new Routine('auditing telemetry', () => this.auditNew());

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
    return this.audit({
      after: await lastSpanBefore(this.database.queries, sinceMs),
      upTo: Number.MAX_SAFE_INTEGER,
    });
  }

  private async auditNew(): Promise<void> {
    const range = await claimUnauditedSpans(this.database, this.settings.MOIM_TELEMETRY_AUDIT_GRACE);
    if (range.upTo === range.after) return;
    for (const { rule, count: spans, samples } of (await this.audit(range)).findings) {
      count('findings', { rule }, spans);
      log.warn({ rule, spans, samples }, 'the telemetry audit has found a fault');
    }
    for (const { workflow, gaps } of await countGaps(this.database.queries, range))
      count('gaps', { workflow }, gaps);
  }

  private async audit(range: SpanRange) {
    const { queries } = this.database;
    const isInRange = ({ id }: StoredSpan) => id > range.after && id <= range.upTo;
    const traceIds = await listTraces(queries, range, MOST_SPANS);
    const findings = new Map<Rule, Finding>();
    let spansChecked = 0;
    while (traceIds.length > 0) {
      const traces = await readTraces(queries, traceIds.splice(0, TRACES_AT_ONCE), MOST_IN_A_TRACE);
      const isWhole = await this.wholenessOf(traces);
      for (const trace of traces) {
        spansChecked += trace.filter(isInRange).length;
        for (const fault of findFaults(trace)) if (isInRange(fault.span)) note(findings, fault);
        if (isWhole(trace)) for (const fault of findAbsences(trace)) note(findings, fault);
      }
    }
    return { spansChecked, findings: [...findings.values()] };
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
