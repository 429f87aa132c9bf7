/** What an operator has: a backend for OTLP in JSON, and a scraper. Neither shares code with the platform. */
import { randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { spansIn } from '@moim/tasks';
import { type Platform, until } from '@moim/testing';
import { listen } from '@moim/testing/servers';

const valueOf = ({ stringValue, intValue, boolValue, arrayValue }: any) =>
  arrayValue?.values.map(valueOf) ?? stringValue ?? boolValue ?? Number(intValue);
const flat = (attributes: any[] = []) =>
  Object.fromEntries(attributes.map(({ key, value }) => [key, valueOf(value)]));

const KINDS = ['', '', ' ←', ' →', '', ''];

export class Backend {
  url: string;
  /** Every request's body. */
  readonly bodies: string[] = [];
  readonly spans: any[] = [];

  async start(): Promise<string> {
    return (this.url = await listen(async (request, response) => {
      const bytes = await buffer(request);
      const body = (request.headers['content-encoding'] === 'gzip' ? gunzipSync(bytes) : bytes).toString();
      this.bodies.push(body);
      for (const { resource, scopeSpans } of JSON.parse(body).resourceSpans ?? [])
        for (const span of scopeSpans.flatMap(({ spans }) => spans))
          this.add(span, flat(resource.attributes));
      response.setHeader('content-type', 'application/json').end('{}');
    }));
  }

  /** Without look-ups, which have a span only when the machine is slow. */
  of({ traceId }: { traceId: string }): any[] {
    return this.spans
      .filter((span) => span.traceId === traceId && span.name !== 'look_up')
      .sort((a, b) => a.start - b.start);
  }

  /**
   * Waits until the trace is the one drawn, where ← marks a SERVER span and → a CLIENT span, and returns its spans.
   * A span whose parent is missing is drawn as an orphan.
   */
  async expectTree(trace: Caller, drawn: string): Promise<any[]> {
    await until(() => this.draw(trace) === drawn.trim(), 20_000).catch(() => undefined);
    expect(this.draw(trace)).toBe(drawn.trim());
    return this.of(trace);
  }

  private draw(trace: Caller): string {
    const spans = this.of(trace);
    const lines = (span: any, indent: string): string[] => [
      `${indent}${span.name}${KINDS[span.kind]}${span.status?.code === 2 ? ` ${span.attributes['error.type']}` : ''}`,
      ...spans
        .filter((each) => each.parentSpanId === span.spanId)
        .flatMap((child) => lines(child, `${indent}  `)),
    ];
    return spans
      .filter((span) => !spans.some(({ spanId }) => spanId === span.parentSpanId))
      .flatMap((span) =>
        lines(span, !span.parentSpanId || span.parentSpanId === trace.spanId ? '' : 'orphan '),
      )
      .join('\n');
  }

  private add(span: any, resource: object): void {
    const [start, end] = [span.startTimeUnixNano / 1e6, span.endTimeUnixNano / 1e6];
    const events = (span.events ?? []).map((event) => ({ ...event, attributes: flat(event.attributes) }));
    this.spans.push({ links: [], ...span, start, end, resource, events, attributes: flat(span.attributes) });
  }
}

interface Caller {
  traceId: string;
  spanId?: string;
}

/** An outside caller's span. It serves as the options of a call. */
export function newTrace(flags = '01') {
  const [traceId, spanId] = [randomBytes(16).toString('hex'), randomBytes(8).toString('hex')];
  return { traceId, spanId, headers: { traceparent: `00-${traceId}-${spanId}-${flags}` } };
}

/** What the span index holds of these traces, again without look-ups. */
export async function indexed(moim: Platform, ...traces: Caller[]): Promise<any[]> {
  return indexedWhere(moim, 'trace_id = any($1)', [traces.map(({ traceId }) => traceId)]);
}

export async function indexedWhere(moim: Platform, condition: string, values: unknown[]): Promise<any[]> {
  const rows = await moim.sql<any>(`select span, pack from spans where ${condition} order by id`, values);
  return rows.flatMap(spansIn).filter(({ name }) => name !== 'look_up');
}

export class Scrape {
  constructor(readonly text: string) {}

  static async of({ run }: Platform): Promise<Scrape> {
    const headers = { authorization: `Bearer ${run.metricsToken}` };
    const texts = await Promise.all(
      run.metricsUrls.map(async (url) => (await fetch(url, { headers })).text()),
    );
    return new Scrape(texts.join(''));
  }

  /** Each as its name and labels. */
  get series(): string[] {
    return [...new Set(this.text.match(/^\w+(\{.*\})?(?= )/gm))].sort();
  }

  /** Over every series of that name which has these label values. */
  sum(name: string, ...values: string[]): number {
    return this.text
      .split('\n')
      .filter(
        (line) => line.split(/[{ ]/)[0] === name && values.every((value) => line.includes(`="${value}"`)),
      )
      .reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
  }
}

/** Waits until the sum is the one expected. */
export async function expectSum(moim: Platform, expected: number, name: string, ...values: string[]) {
  const read = async () => (await Scrape.of(moim)).sum(name, ...values);
  await until(async () => (await read()) === expected, 20_000).catch(() => undefined);
  expect([name, ...values, await read()]).toEqual([name, ...values, expected]);
}
