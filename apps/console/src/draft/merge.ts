/** Carries unsaved changes over to a revision that somebody else has saved meanwhile. */
import { diff3Merge } from 'node-diff3';
import { type Changes, changesBetween, rewriting, textOf, withChanges, type WorkflowFile } from './files';
import { isManifest, Manifest } from './manifest';
import { mergeValues, type Sides } from './merge-values';
import { isSame } from './yaml-nodes';

interface Merged {
  changes: Changes;
  overlaps: boolean;
}

function mergeLines({ base, mine, theirs }: Sides<WorkflowFile>): Merged {
  const [before, own, other] = [base, mine, theirs].map((file) => textOf(file)?.split('\n'));
  if (!before || !own || !other) return { changes: [[mine.path, mine.content]], overlaps: true };
  const regions = diff3Merge(own, before, other, { excludeFalseConflicts: true });
  const lines = regions.flatMap(({ ok, conflict }) => ok ?? conflict?.a ?? []);
  return { changes: rewriting(theirs, lines.join('\n')), overlaps: regions.some(({ conflict }) => conflict) };
}

const commentsIn = (file: WorkflowFile | undefined) =>
  new Set((file && textOf(file))?.match(/(?<=^|\s)#.*/gm));

/** Two tools that are added at the end of one list touch the same lines, and yet do not overlap. */
function mergeManifests(files: Sides<WorkflowFile>): Merged {
  const byLines = mergeLines(files);
  const read = (changes: Changes) => new Manifest(withChanges([files.theirs], changes));
  const [base, mine, theirs] = [new Manifest([files.base]), new Manifest([files.mine]), read([])];
  if (![base, mine, theirs].every(({ isReadable }) => isReadable)) return byLines;

  const overlaps: true[] = [];
  const sides = { base: base.valueAt([]), mine: mine.valueAt([]), theirs: theirs.valueAt([]) };
  const value = mergeValues(sides, () => overlaps.push(true));
  if (!byLines.overlaps && isSame(read(byLines.changes).valueAt([]), value)) return byLines;

  // A document keeps only its own comments, so the merged values go into the one that loses none.
  const added = commentsIn(files.mine).union(commentsIn(files.theirs)).difference(commentsIn(files.base));
  const changes = [theirs, mine]
    .map((manifest) => manifest.setting([], value))
    .find((each) => added.isSubsetOf(commentsIn(read(each).file)));
  return changes ? { changes, overlaps: overlaps.length > 0 } : { ...byLines, overlaps: true };
}

/** `changes` applies to their files. In the files that `overlaps` names, some change of theirs has given way to mine. */
export function merge({ base, mine, theirs }: Sides<WorkflowFile[]>): {
  changes: Changes;
  overlaps: string[];
} {
  const find = (files: WorkflowFile[], path: string) => files.find((file) => file.path === path);
  const results = changesBetween(base, mine).map(([path, content]): [string, Merged] => {
    const [before, other] = [find(base, path), find(theirs, path)];
    const isOnlyMine = other?.content === before?.content || other?.content === (content ?? undefined);
    if (isOnlyMine || !before || !other || content === null)
      return [path, { changes: [[path, content]], overlaps: !isOnlyMine }];
    const sides = { base: before, mine: { path, content }, theirs: other };
    return [path, isManifest(path) ? mergeManifests(sides) : mergeLines(sides)];
  });
  return {
    changes: results.flatMap(([, { changes }]) => changes),
    overlaps: results.flatMap(([path, { overlaps }]) => (overlaps ? [path] : [])),
  };
}
