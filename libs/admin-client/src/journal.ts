import type { Answer } from './answers';

type Entry = Answer<'getJournal'>['entries'][number];

/** In milliseconds. Null while it goes on, and for the calls whose start the journal does not hold. */
export const durationOf = ({ kind, startedAt, endedAt }: Entry): number | null =>
  endedAt === null || kind === 'record' || kind === 'now'
    ? null
    : Date.parse(endedAt) - Date.parse(startedAt);
