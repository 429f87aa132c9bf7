/** How `moim apply` shows a plan, and what has come of it. */
import type { Answer } from '@moim/admin-client';
import type { InputDocument } from './input';

export type Outcome = Answer<'planDeclarations'>['outcomes'][number];

const ACTIONS: Record<Outcome['action'], [sign: string, words: string]> = {
  none: ['=', 'no change'],
  create: ['+', 'create'],
  update: ['~', 'update'],
  adopt: ['~', 'take over'],
  release: ['-', 'no longer manage'],
  stop: ['-', 'stop, and keep its tasks'],
  delete: ['-', 'DELETE'],
};

export const isLeftOver = ({ document }: Outcome): boolean => document === null;

/** One that is suspended is shown, and stays as it is. */
export const isChange = ({ action, state }: Outcome): boolean => action !== 'none' && state !== 'suspended';

function describeChange({ field, from, to, patch }: Outcome['changes'][number]): string[] {
  if (from === null) return [`+ ${field}${to === '(file)' ? '' : `: ${to}`}`, ...linesOf(patch)];
  if (to === null) return [`- ${field}${from === '(file)' ? '' : `: ${from}`}`];
  return [from === to ? `~ ${field}` : `~ ${field}: ${from} -> ${to}`, ...linesOf(patch)];
}

const linesOf = (patch = '') =>
  patch
    .split('\n')
    .filter((line, index) => line !== '' && !(index < 4 && /^(--- (a\/|\/dev)|\+\+\+ b\/)/.test(line)))
    .map((line) => `    ${line}`);

function describeOutcome(outcome: Outcome, prunes: boolean): string[] {
  const { id, action, drift, changes, state, message } = outcome;
  if (isLeftOver(outcome) && !prunes) return [`? ${id}: no longer declared. It stays without --prune`];
  const [sign, words] = ACTIONS[action];
  const head = `${sign} ${id}: ${state === 'suspended' ? 'suspended' : words}${drift ? ' (it was changed by hand)' : ''}`;
  const wait = state === 'waiting' && !outcome.missingFiles ? [`For now: ${message}`] : [];
  return [head, ...[...changes.flatMap(describeChange), ...wait].map((line) => `    ${line}`)];
}

export const describePlan = (plan: Outcome[], prunes: boolean): string =>
  plan
    .filter(({ action }) => action !== 'none')
    .flatMap((outcome) => describeOutcome(outcome, prunes))
    .map((line) => `${line}\n`)
    .join('');

export function describeFault({ id, document, field, message }: Outcome, documents: InputDocument[]): string {
  const place = document === null ? undefined : documents[document]?.placeOf(field);
  return [place ?? [], id, message].flat().join(': ');
}
