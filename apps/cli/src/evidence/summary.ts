import type { Opened } from './disclosures';
import type { Evidence } from './signature';

function linesOf({ id, workflow, state, details }: Evidence['tasks'][number]): string[] {
  const revisions = details?.revisions.map(({ revision }) => revision).join(', ');
  const facts = [state, revisions && `revision ${revisions}`, details?.isTestRun && 'a test run'];
  const approvals = (details?.approvals ?? []).map(({ by, outcome, decisions }) => {
    const deciders = decisions.map(({ member, decision }) => `, ${member}: ${decision}`).join('');
    return `  approval by ${by}: ${outcome}${deciders}`;
  });
  const effects = (details?.effects ?? []).map(({ kind, name, occurrence, outcome, events }) => {
    const settled = events.flatMap(({ member, isChecked }) =>
      member ? `, decided by ${member}` : isChecked ? ', checked' : [],
    );
    return `  ${kind} ${name}${occurrence > 1 ? ` #${occurrence}` : ''}: ${outcome}${settled.join('')}`;
  });
  return [
    [`${id} ${workflow ?? "(another tenant's)"}`, ...facts].filter(Boolean).join(', '),
    ...approvals,
    ...effects,
  ];
}

/** A step has chosen the names, and must not be able to add a line. */
const asOneLine = (line: string) => line.replace(/[\n\r\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, '\uFFFD');

export const describeGaps = ({ gaps }: Evidence): string[] =>
  gaps.map(({ taskId, about }) => `Not covered: ${taskId}: ${about}`);

export function summaryOf(evidence: Evidence, keyId: string | undefined, opened: Opened[]): string {
  const { taskId, installation, issuedAt, customers, tasks } = evidence;
  return [
    `The evidence of the task ${taskId} is genuine.`,
    `${installation} signed it at ${issuedAt} with the key ${keyId}.`,
    ...customers.map(
      ({ issuer }) => `It is for a customer of ${issuer ?? 'an issuer that its agents do not list'}.`,
    ),
    ...tasks.flatMap(linesOf),
    ...describeGaps(evidence),
    ...opened.map(({ place, value }) => `Matches the ${place}: ${value}`),
  ]
    .map(asOneLine)
    .join('\n');
}
