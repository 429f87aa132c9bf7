import { type Fault, type IndexedSpan, type Rule, RULES, taskOf } from '@moim/telemetry';

const MOST_SAMPLES = 5;

export const findingsOf = (faults: Fault<IndexedSpan>[]) =>
  [...Map.groupBy(faults, ({ rule }): Rule => rule)].map(([rule, found]) => ({
    rule,
    description: RULES[rule],
    count: found.length,
    samples: found.slice(0, MOST_SAMPLES).map(({ span, attribute }) => ({
      traceId: span.traceId,
      spanId: span.spanId,
      taskId: taskOf(span) ?? null,
      service: span.service,
      attribute,
    })),
  }));
