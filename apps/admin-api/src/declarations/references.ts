/** The Secrets and ConfigMaps that a declaration names. They are always in its own namespace. */
import { isUtf8 } from 'node:buffer';
import { formatSize } from '@moim/service';
import { z } from 'zod';
import { faultOf, headerOf } from './format';
import { invalid } from './outcomes';

const MOST_BYTES = 32 * 1024 * 1024;

type ReferenceKind = 'Secret' | 'ConfigMap';

/** Gives the resource as Kubernetes has it, or throws if there is none. */
export type ReferenceReader = (kind: ReferenceKind, name: string) => Promise<unknown>;

const entries = (encoding: 'base64' | 'utf8') =>
  z
    .record(
      z.string(),
      encoding === 'utf8'
        ? z.string('expected a text. Put it between quotes')
        : z
            .string('expected base64')
            .overwrite((text) => text.replace(/[\r\n]/g, ''))
            .check(z.base64('expected base64')),
    )
    .nullish()
    .transform((data) =>
      Object.entries(data ?? {}).map(([key, text]) => [key, Buffer.from(text, encoding)] as const),
    );

const DATA = {
  Secret: z
    .object({
      data: entries('base64'),
      stringData: entries('utf8'),
      sops: z.undefined('it is encrypted. Decrypt it first').optional(),
    })
    .transform(({ data, stringData }) => new Map([...data, ...stringData])),
  ConfigMap: z
    .object({ data: entries('utf8'), binaryData: entries('base64') })
    .transform(({ data, binaryData }) => new Map([...data, ...binaryData])),
};

/** Reads each resource once, so that one declaration never sees two versions of it. */
export class References {
  private readonly found = new Map<string, Map<string, Buffer>>();
  private bytes = 0;

  constructor(private readonly read: ReferenceReader) {}

  async dataOf(kind: ReferenceKind, name: string): Promise<Map<string, Buffer>> {
    const known = this.found.get(`${kind} ${name}`);
    if (known) return known;
    const { data, error } = DATA[kind].safeParse(await this.read(kind, name));
    if (!data) throw invalid(`The ${kind} ${name}: ${faultOf(error).message}.`);
    for (const { length } of data.values()) this.bytes += length;
    if (this.bytes > MOST_BYTES)
      throw invalid(`Its Secrets and ConfigMaps pass the limit of ${formatSize(MOST_BYTES)} together.`);
    this.found.set(`${kind} ${name}`, data);
    return data;
  }

  async secretAt({ name, key }: { name: string; key: string }): Promise<string> {
    const bytes = (await this.dataOf('Secret', name)).get(key);
    if (!bytes) throw invalid(`The Secret ${name} has no key ${key}.`);
    if (!isUtf8(bytes)) throw invalid(`The key ${key} of the Secret ${name} is not a text in UTF-8.`);
    return bytes.toString();
  }
}

export const isReference = (content: unknown): boolean => {
  const { apiVersion, kind } = headerOf(content);
  return apiVersion === 'v1' && kind in DATA;
};

/** For `moim apply`, whose input brings them along. */
export function readerAmong(contents: unknown[]): (namespace: string | undefined) => ReferenceReader {
  const keyOf = (kind: string, name: string, namespace = '') => `${kind} ${namespace}/${name}`;
  const byKey = Map.groupBy(contents.filter(isReference), (content) => {
    const { kind, metadata } = headerOf(content);
    return keyOf(kind, metadata.name, metadata.namespace);
  });
  return (namespace) => (kind, name) => {
    const [found, second] = byKey.get(keyOf(kind, name, namespace)) ?? [];
    if (found !== undefined && second === undefined) return Promise.resolve(found);
    const place = namespace === undefined ? 'with no namespace' : `in the namespace ${namespace}`;
    return Promise.reject(
      invalid(`The input has ${second ? 'more than one' : 'no'} ${kind} ${name} ${place}.`),
    );
  };
}
