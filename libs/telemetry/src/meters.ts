/** Records the contract's metrics. Each takes its own labels from the facts that it is given, and caps them. */
import type { Attributes, Meter } from '@opentelemetry/api';
import { type AttributeKey, ATTRIBUTES, type Facts, fits, OTHER } from './contract/attributes';
import {
  BUCKET_SECONDS,
  BUCKET_TOKENS,
  type Metric,
  type MetricKey,
  type MetricOf,
  METRICS,
  MOST_SERIES,
} from './contract/metrics';

/** The labels whose values are not a short list. */
const OPEN: AttributeKey[] = ['workflow', 'peer', 'model'];

const EMPTY_FACTS: Facts = {};

function labelOf(key: AttributeKey, facts: Facts) {
  const value = facts[key];
  // Each test run would otherwise leave series of its own.
  return key === 'workflow' && typeof value === 'string' ? value.replace(/@\d+$/, '@test') : value;
}

class Series {
  readonly known = new Map<string, Attributes>();

  constructor(private readonly metric: Metric) {}

  of(facts: Facts): Attributes {
    const { labels } = this.metric;
    const id = labels.map((key) => labelOf(key, facts)).join('\n');
    const known = this.known.get(id);
    if (known) return known;
    const isFull = this.known.size >= MOST_SERIES;
    const attributes: Attributes = {};
    for (const key of labels) {
      const [attribute, value] = [ATTRIBUTES[key], labelOf(key, facts)];
      if (value === undefined) continue;
      attributes[attribute.name] = fits(attribute, value) && !(isFull && OPEN.includes(key)) ? value : OTHER;
    }
    if (!isFull) this.known.set(id, attributes);
    return attributes;
  }
}

type Reading = [facts: Facts, value: number];

const recorders = new Map<MetricKey, (value: number, facts: Facts) => void>();
const sources = new Map<MetricKey, () => Promise<Reading[]>>();

function createInstrument(meter: Meter, key: MetricKey): void {
  const metric: Metric = METRICS[key];
  const { name, type, unit, about: description } = metric;
  const series = new Series(metric);
  if (type === 'counter') {
    const counter = meter.createCounter(name, { unit, description });
    recorders.set(key, (value, facts) => counter.add(value, series.of(facts)));
    for (const value of metric.always ?? [])
      counter.add(0, series.of(Object.fromEntries(metric.labels.map((label) => [label, value]))));
  } else if (type === 'histogram') {
    const advice = { explicitBucketBoundaries: unit === 's' ? BUCKET_SECONDS : BUCKET_TOKENS };
    const histogram = meter.createHistogram(name, { unit, description, advice });
    recorders.set(key, (value, facts) => histogram.record(value, series.of(facts)));
  } else {
    meter.createObservableGauge(name, { unit, description }).addCallback(async (result) => {
      const readings = (await sources.get(key)?.()) ?? [];
      // The SDK would go on reporting the last value of a workflow that is gone.
      for (const attributes of series.known.values()) result.observe(0, attributes);
      for (const [facts, value] of readings) result.observe(value, series.of(facts));
    });
  }
}

export function createInstruments(meter: Meter): void {
  for (const key of Object.keys(METRICS) as MetricKey[]) createInstrument(meter, key);
}

export function count(key: MetricOf<'counter'>, facts = EMPTY_FACTS, amount = 1): void {
  recorders.get(key)?.(amount, facts);
}

/** A negative time, which two clocks can make, counts as none. */
export function measure(key: MetricOf<'histogram'>, facts: Facts, milliseconds: number): void {
  recorders.get(key)?.(Math.max(0, milliseconds) / 1000, facts);
}

/** For a histogram of something other than time. */
export function measureAmount(key: MetricOf<'histogram'>, facts: Facts, amount: number): void {
  recorders.get(key)?.(amount, facts);
}

/** `read` is called for each scrape and each export. */
export function observe(key: MetricOf<'gauge'>, read: () => Promise<Reading[]>): void {
  sources.set(key, read);
}
