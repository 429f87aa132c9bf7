/** Finds things among the chart's objects as they render. What they do on real pods is in `cluster/`. */
import { readFileSync } from 'node:fs';

export const read = (path: string) => readFileSync(path, 'utf8');
export const ofKind = (objects: any[], kind: string) => objects.filter((each) => each.kind === kind);
export const namesOf = (objects: any[]) => objects.map(({ metadata }) => metadata.name);

export const named = (objects: any[], kind: string, name: string) =>
  ofKind(objects, kind).find(({ metadata }) => metadata.name === name);

/** Each pod's spec, with its name, labels and annotations. */
export const podsOf = (objects: any[]) =>
  objects.flatMap((object) => {
    const pod = object.kind === 'Pod' ? object : (object.template ?? object.spec?.template);
    if (!pod?.spec) return [];
    const { labels, annotations } = pod.metadata ?? {};
    return [{ name: object.metadata.name.replace(/-[\da-f]{8}$/, ''), labels, annotations, ...pod.spec }];
  });

export const podNamed = (objects: any[], name: string) => podsOf(objects).find((pod) => pod.name === name);

export const envOf = (objects: any[], name: string) =>
  Object.fromEntries(
    podNamed(objects, name).containers[0].env.map((each) => [
      each.name,
      each.value ?? each.valueFrom.secretKeyRef,
    ]),
  );
