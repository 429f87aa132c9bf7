/** Changes a YAML document's values in place, so that the comments of all that stays are kept. */
import { isExactNumber } from '@moim/protocol/numbers';
import { type Document, isMap, isNode, isSeq, type YAMLMap, type YAMLSeq } from 'yaml';

type Mapping = Record<string, unknown>;

export const isMapping = (value: unknown): value is Mapping =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !isExactNumber(value);

export const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** What tells the items of a list apart: a skill's id, a tool's name, an extension's URI, or else the whole item. */
export const identityOf = (item: unknown): string =>
  JSON.stringify(isMapping(item) ? (item.id ?? item.name ?? item.uri ?? item) : item);

function updateMap(document: Document, node: YAMLMap, value: Mapping): void {
  const pairs = new Map(node.items.map((pair) => [String(pair.key), pair]));
  node.items = Object.entries(value).flatMap(([key, inner]) => {
    if (inner === undefined) return [];
    const pair = pairs.get(key);
    return pair
      ? Object.assign(pair, { value: updated(document, pair.value, inner) })
      : document.createPair(key, inner);
  });
}

function updateSeq(document: Document, node: YAMLSeq, value: unknown[]): void {
  const unused = Map.groupBy(node.items, (item) => identityOf(isNode(item) ? item.toJS(document) : item));
  node.items = value.map((item) => updated(document, unused.get(identityOf(item))?.shift(), item));
}

/** Returns the node that holds the value: the given one where it can. */
export function updated(document: Document, node: unknown, value: unknown): unknown {
  if (!isNode(node)) return document.createNode(value);
  if (isSame(node.toJS(document), value)) return node;
  if (isMap(node) && node.items.length > 0 && isMapping(value)) updateMap(document, node, value);
  else if (isSeq(node) && node.items.length > 0 && Array.isArray(value)) updateSeq(document, node, value);
  else {
    const { comment, commentBefore, spaceBefore } = node;
    return Object.assign(document.createNode(value), { comment, commentBefore, spaceBefore });
  }
  return node;
}
