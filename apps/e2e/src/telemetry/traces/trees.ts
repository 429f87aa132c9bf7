/** Draws the trees that `Backend.expectTree` takes, and reads spans. */
import type { Agent } from '@moim/testing';

export const PSEUDONYM = expect.stringMatching(/^h:[\da-f]{24}$/);
export const indented = (lines: string, depth = 1) => lines.replace(/^/gm, '  '.repeat(depth));
export const plain = (method: string, error = '') => `${method} ←${error && ` ${error}`}\n  authorize`;
/** A message, its turn, and what happens in the turn's one step. */
export const sent = (method = 'SendMessage', inStep = '') =>
  `${plain(method)}\n  queue_wait\n  invoke_workflow\n    run_step${inStep && `\n${indented(inStep, 3)}`}`;
export const calls = (method: string, there: string) => `${method} →\n${indented(there)}`;
export const relayed = (...there: string[]) =>
  `${plain('SendMessage')}\n  queue_wait\n  invoke_workflow\n${indented(there.join('\n'), 2)}`;

export const named = (spans: any[], name: string) => spans.filter((span) => span.name === name);
export const statesOf = (spans: any[]) =>
  spans.flatMap(({ events }) =>
    events.flatMap(({ attributes }) => attributes['a2a.task.state']?.slice(11) ?? []),
  );
export const linkTo = ({ traceId, spanId }: any) => [expect.objectContaining({ traceId, spanId })];
export const keyOf = (agent: Agent) => ({ secrets: { [`A2A_AUTH_KEY_${agent.cardId}`]: agent.token } });
