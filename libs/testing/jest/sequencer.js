import { readFileSync } from 'node:fs';
import Sequencer from '@jest/test-sequencer';

/** Files that share no platform go first, so that none stands idle beside them. The many short ones end the run. */
const PROFILES_IN_ORDER = [undefined, 'brisk', 'standard'];

/** Small files that take long. Without times Jest would start them last, and the run would end with one worker waiting. */
const LONG_FOR_THEIR_SIZE = /\/(migrating\.slow|short-run\.slow|traces)\.test\.ts$/;

function profileOf({ path }) {
  const call = /useSharedPlatform\((?:'(\w+)')?\)/.exec(readFileSync(path, 'utf8'));
  return call ? (call[1] ?? 'standard') : undefined;
}

/**
 * Runs the files of one shared profile together, so that each worker starts that platform once. Within a profile the
 * order is Jest's: longest first, or largest first where it has no times yet. Any other order is only slower.
 */
export default class extends Sequencer {
  sort(tests) {
    const isLong = ({ path }) => LONG_FOR_THEIR_SIZE.test(path);
    const longestFirst = super.sort(tests).sort((a, b) => isLong(b) - isLong(a));
    const byProfile = Map.groupBy(longestFirst, profileOf);
    const profiles = new Set([...PROFILES_IN_ORDER, ...byProfile.keys()]);
    return [...profiles].flatMap((profile) => byProfile.get(profile) ?? []);
  }
}
