/** Carries unsaved changes over to a revision that somebody else has saved meanwhile. */
import { type Changes, changesBetween, rewriting, textOf, withChanges, type WorkflowFile } from './files';
import { isManifest, Manifest } from './manifest';
import { mergeLines } from './merge-lines';
import { mergeValues, type Sides } from './merge-values';
import { isSame } from './yaml-nodes';

interface Merged {
  changes: Changes;
  overlaps: boolean;
}

function mergeTexts({ base, mine, theirs }: Sides<WorkflowFile>): Merged {
  const [before, own, other] = [base, mine, theirs].map((file) => textOf(file)?.split('\n'));
  if (!before || !own || !other) return { changes: [[mine.path, mine.content]], overlaps: true };
  const { lines, overlaps } = mergeLines({ base: before, mine: own, theirs: other });
  return { changes: rewriting(theirs, lines.join('\n')), overlaps };
}

const commentsIn = (file: WorkflowFile): string[] => textOf(file)?.match(/(?<=^|\s)#.*/gm) ?? [];

function keepsNewComments({ base, mine, theirs }: Sides<WorkflowFile>, merged: WorkflowFile): boolean {
  const count = (file: WorkflowFile, comment: string) =>
    commentsIn(file).filter((each) => each === comment).length;
  return [mine, theirs].every((side) =>
    commentsIn(side).every((comment) => {
      const wanted = count(side, comment);
      return wanted <= count(base, comment) || wanted <= count(merged, comment);
    }),
  );
}

/** A line may end up under the wrong key, so the settings decide. Merged lines are taken where they say the same. */
function mergeManifests(files: Sides<WorkflowFile>): Merged {
  const byLines = mergeTexts(files);
  const read = (changes: Changes) => new Manifest(withChanges([files.theirs], changes));
  const [base, mine, theirs] = [new Manifest([files.base]), new Manifest([files.mine]), read([])];
  if (![base, mine, theirs].every(({ isReadable }) => isReadable)) return byLines;

  const overlaps: true[] = [];
  const sides = { base: base.valueAt([]), mine: mine.valueAt([]), theirs: theirs.valueAt([]) };
  const value = mergeValues(sides, () => overlaps.push(true));
  if (!byLines.overlaps && isSame(read(byLines.changes).valueAt([]), value)) return byLines;

  // A document keeps only its own comments, so the merged values go into the one that loses none.
  const changes = [theirs, mine]
    .map((manifest) => manifest.setting([], value))
    .find((each) => keepsNewComments(files, read(each).file));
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
    return [path, isManifest(path) ? mergeManifests(sides) : mergeTexts(sides)];
  });
  return {
    changes: results.flatMap(([, { changes }]) => changes),
    overlaps: results.flatMap(([path, { overlaps }]) => (overlaps ? [path] : [])),
  };
}
