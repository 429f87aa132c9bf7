/** A three-way merge of two people's changes to the settings of `moim.yaml`. */
import { identityOf, isMapping, isSame } from './yaml-nodes';

export interface Sides<Value> {
  base: Value;
  mine: Value;
  theirs: Value;
}

type Entries = Map<string, unknown>;

function mergeEntries({ base, mine, theirs }: Sides<Entries>, onOverlap: () => void): [string, unknown][] {
  const orderIn = (one: Entries, other: Entries) => [...one.keys()].filter((key) => other.has(key));
  const [first, second] = isSame(orderIn(base, mine), orderIn(mine, base)) ? [theirs, mine] : [mine, theirs];
  return [...new Set([...first.keys(), ...second.keys()])].flatMap((key): [string, unknown][] => {
    const sides = { base: base.get(key), mine: mine.get(key), theirs: theirs.get(key) };
    // The order of steps is their meaning, so two lists of them are not mixed.
    const value = key === 'steps' ? choose(sides, onOverlap) : mergeValues(sides, onOverlap);
    return value === undefined ? [] : [[key, value]];
  });
}

function choose({ base, mine, theirs }: Sides<unknown>, onOverlap: () => void): unknown {
  if (isSame(mine, base) || isSame(mine, theirs)) return theirs;
  if (!isSame(theirs, base)) onOverlap();
  return mine;
}

const byKey = (value: unknown): Entries => new Map(isMapping(value) ? Object.entries(value) : []);
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** A new item that stands where one of the base has vanished is that one, renamed. */
function byIdentity(value: unknown, base: unknown): Entries {
  const [before, now] = [listOf(base).map(identityOf), listOf(value).map(identityOf)];
  return new Map(
    listOf(value).map((item, index) => {
      const [own, former = own] = [identityOf(item), before[index]];
      return [isMapping(item) && !before.includes(own) && !now.includes(former) ? former : own, item];
    }),
  );
}

/** Where both have changed one value, it calls `onOverlap` and takes mine. */
export function mergeValues(sides: Sides<unknown>, onOverlap: () => void): unknown {
  const { base, mine, theirs } = sides;
  const entries = (of: (value: unknown, base: unknown) => Entries) =>
    mergeEntries({ base: of(base, base), mine: of(mine, base), theirs: of(theirs, base) }, onOverlap);
  if (isSame(mine, base) || isSame(theirs, base)) return choose(sides, onOverlap);
  if (isMapping(mine) && isMapping(theirs)) return Object.fromEntries(entries(byKey));
  const isSet = (list: unknown) => Array.isArray(list) && new Set(list.map(identityOf)).size === list.length;
  return isSet(mine) && isSet(theirs)
    ? entries(byIdentity).map(([, item]) => item)
    : choose(sides, onOverlap);
}
