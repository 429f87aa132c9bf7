/** One task's effects and approvals, as evidence states them. */
import { hash } from 'node:crypto';
import { type ApprovalFacts, parseKey, type StoredEvent } from '@moim/tasks';
import type { Commitments } from './commitments';
import type { Approval, Effect } from './evidence.schema';

const OUTCOMES = ['done', 'failed', 'not-done'] as const;

const isApproval = ({ key }: StoredEvent) => key.startsWith('approval ');

const commitTo = ({ taskId, position, value }: StoredEvent, commitments: Commitments) =>
  value === null ? undefined : commitments.toJson(`${taskId} event ${position}`, value);

/** The journal's own digest of the arguments is left out, because it has no salt. */
function effectOf(opening: StoredEvent, stored: StoredEvent[], commitments: Commitments): Effect {
  // An effect goes on although the steps no longer wait for it.
  const events = stored
    .filter(({ event }) => event !== 'abandoned')
    .map((each, index, all) => {
      const { event, at, facts } = each;
      // Only a check leads from a doubt straight to an outcome.
      const isChecked = all[index - 1]?.event === 'doubt' && OUTCOMES.some((outcome) => outcome === event);
      const person = { reason: facts.reason, member: facts.by, decision: facts.as };
      return { event, at, isChecked: isChecked || undefined, ...person, value: commitTo(each, commitments) };
    });
  const { kind, name, occurrence } = parseKey(opening.key);
  const last = events.at(-1);
  const outcome = OUTCOMES.find((each) => each === last?.event);
  return {
    kind: kind === 'undo' ? kind : 'effect',
    name,
    occurrence,
    run: opening.run,
    effectKey: stored.find(({ facts }) => facts.effectKey)?.facts.effectKey ?? null,
    outcome: outcome ?? 'unknown',
    arguments: events.find(({ event }) => event === 'started')?.value ?? null,
    result: (outcome && last?.value) ?? null,
    events,
  };
}

export function effectsIn(events: StoredEvent[], commitments: Commitments): Effect[] {
  const entries = Map.groupBy(
    events.filter((each) => !isApproval(each)),
    ({ run, key }) => `${run} ${key}`,
  );
  return [...entries.values()].flatMap((entry) => (entry[0] ? effectOf(entry[0], entry, commitments) : []));
}

export function approvalsIn(
  facts: ApprovalFacts[],
  events: StoredEvent[],
  commitments: Commitments,
): Approval[] {
  const requests = new Map(
    events
      .filter((each) => isApproval(each) && each.event === 'started')
      .map((each) => [hash('sha256', each.value ?? ''), each]),
  );
  return facts.map(({ id, digest, by, count, requestedAt, outcome, decisions }) => {
    const request = requests.get(digest);
    return {
      ...{ id, digest, request: (request && commitTo(request, commitments)) ?? null },
      ...{ by, count, requestedAt, outcome },
      decisions: decisions.map(({ member, decision, at, comment }) => ({
        ...{ member, decision, at },
        comment: comment ? commitments.toValue(`approval ${id} ${member}`, comment) : null,
      })),
    };
  });
}
