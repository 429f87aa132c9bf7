/** What a caller is told when a turn's changes to memory have met another turn's. */
import { formatSize } from '@moim/service';
import type { MemoryObstacle, WriteOutcome } from '@moim/tasks';

const LONGEST_KEY_SHOWN = 100;
const MOST_KEYS_SHOWN = 5;

export const isMemoryObstacle = (outcome: WriteOutcome): outcome is MemoryObstacle =>
  outcome === 'memory-refused' || outcome === 'user-memory-refused';

const shown = (key: string) => key.slice(0, LONGEST_KEY_SHOWN).toWellFormed();

/** `changedKeys` are JSON. Without any, the turns' changes together were too large. */
export function describeMemoryConflict(
  obstacle: MemoryObstacle,
  changedKeys: string[],
  limitBytes: number,
): string {
  const [first] = changedKeys;
  const noRoom = `had left no room within the limit of ${formatSize(limitBytes)}`;
  if (obstacle === 'memory-refused') {
    const what = first === undefined ? noRoom : `had changed the key ${shown(first)}`;
    return `This turn's changes to memory were not saved, because a turn that ran beside it ${what}.`;
  }
  const because = 'because another turn for the same customer';
  if (first === undefined) return `This turn's changes to userMemory were not saved, ${because} ${noRoom}.`;
  const more =
    changedKeys.length > MOST_KEYS_SHOWN ? ` and ${changedKeys.length - MOST_KEYS_SHOWN} more` : '';
  const keys = changedKeys.slice(0, MOST_KEYS_SHOWN).map(shown).join(', ') + more;
  return `This turn's changes to ${keys} in userMemory were not saved, ${because} had changed the same.`;
}
