/** What ties a timeline's spans to earlier ones, besides being their children. */
import type { Timeline } from '@moim/admin-client';

type Span = Timeline['spans'][number];

export interface Tie {
  kind: 'link' | 'lineage';
  startMs: number;
  span: string;
  taskId: string | undefined;
  /** A link to a span that is not in the timeline has only its trace. */
  source: { taskId?: string; span?: string; traceId?: string; artifactId?: string };
}

const textAt = (attributes: Span['attributes'], name: string): string | undefined =>
  [attributes[name] ?? []].flat().map(String)[0];

const taskOf = ({ attributes }: Span) => textAt(attributes, 'a2a.task.id');

export function tiesOf({ spans }: Timeline): Tie[] {
  const byId = new Map(spans.map((span) => [span.traceId + span.spanId, span]));
  return spans.flatMap((span) => {
    const own = { startMs: span.startMs, span: span.name, taskId: taskOf(span) };
    const links = span.links.map(({ traceId, spanId }): Tie => {
      const target = byId.get(traceId + spanId);
      return {
        ...own,
        kind: 'link',
        source: target ? { taskId: taskOf(target), span: target.name } : { traceId },
      };
    });
    const lineage = span.events
      .filter(({ name }) => name === 'moim.artifact.lineage')
      .map(({ attributes }): Tie => {
        const source = {
          taskId: textAt(attributes, 'a2a.message.reference_task_ids'),
          artifactId: textAt(attributes, 'moim.artifact.id'),
        };
        return { ...own, kind: 'lineage', source };
      });
    return [...lineage, ...links];
  });
}
