import { isResponse, RESPONSE_ID } from '@moim/protocol/model';
import { progress, result, write } from '../output';
import { showParts, taskSchema } from './wire';

export interface Reply {
  taskId: string;
  contextId: string;
  state: string;
  text: string;
  artifacts: unknown[];
}

export const asksForInput = ({ state }: Reply) => state === 'input-required' || state === 'auth-required';
export const wentWrong = (reply: Reply) => reply.state !== 'completed' && !asksForInput(reply);

/** Shows a settled task, except for the text that has been `shown` as it streamed. */
export function showReply(wireTask: unknown, shown: string): Reply {
  const { id: taskId, contextId, status, artifacts } = taskSchema.parse(wireTask);
  const text = showParts(status.message?.parts ?? []);
  const isTold = (artifact: (typeof artifacts)[number]) =>
    artifact.artifactId === RESPONSE_ID ||
    (isResponse(artifact) && (shown || text).includes(showParts(artifact.parts)));
  const lines = [
    ...(shown ? [''] : []),
    ...(text && text !== shown ? [text] : []),
    ...artifacts
      .filter((artifact) => !isTold(artifact))
      .map(({ name, artifactId, parts }) => `[${name ?? artifactId}] ${showParts(parts)}`),
  ];
  write(lines.map((line) => `${line}\n`).join(''));
  return { taskId, contextId, state: status.state, text, artifacts };
}

/** The end of a command that sends one message. `again` is how that command would send the next. */
export function reportReply(reply: Reply, again: string, facts: object = {}): void {
  result({ ...reply, ...facts });
  if (asksForInput(reply)) progress(`To answer: ${again} --task ${reply.taskId}`);
  if (!wentWrong(reply)) return;
  progress(`moim: The task ${reply.taskId} has ended as ${reply.state}: ${reply.text}`);
  process.exitCode = 1;
}
