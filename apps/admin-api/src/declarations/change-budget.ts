import type { Change } from './outcomes';

const MOST_CHARACTERS = 8 * 1024 * 1024;
const KEPT_PAST_LIMIT = 20;

/** Many workflows can name one large ConfigMap, so a run's diff could be far larger than its input. */
export class ChangeBudget {
  private left = MOST_CHARACTERS;

  /** The same changes, or else the first of them without their patches. */
  fit(changes: Change[]): Change[] {
    const size = changes.reduce((sum, { field, patch = '' }) => sum + field.length + patch.length + 100, 0);
    if (size <= this.left) {
      this.left -= size;
      return changes;
    }
    const more = changes.length - KEPT_PAST_LIMIT;
    return [
      ...changes.slice(0, KEPT_PAST_LIMIT).map(({ field, from, to }) => ({ field, from, to })),
      ...(more > 0 ? [{ field: `and ${more} more`, from: '', to: '' }] : []),
    ];
  }
}
