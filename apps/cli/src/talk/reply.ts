import { awaitsApproval, isResponse, RESPONSE_ID } from '@moim/protocol/model';
import { progress, result, write } from '../output';
import { type Artifact, type Part, showParts, taskSchema, textOf, withoutThoughts } from './wire';

export interface Reply {
  taskId: string;
  contextId: string;
  state: string;
  text: string;
  /** Of the agent's last message, if it has more than its text. */
  parts?: Part[];
  metadata?: object;
  artifacts: Artifact[];
  /** It goes on by itself once other people have decided. */
  awaitsApproval?: true;
}

const waits = ({ state }: Reply) => state === 'input-required' || state === 'auth-required';
export const asksForInput = (reply: Reply) => waits(reply) && !reply.awaitsApproval;
export const wentWrong = (reply: Reply) => reply.state !== 'completed' && !waits(reply);

/** When the response's text has been `told`, its other parts follow that text, and its data is bare JSON. */
function linesOf(artifact: Artifact, told: string): string[] {
  const { artifactId, name = artifactId } = artifact;
  const parts = withoutThoughts(artifact.parts);
  if (parts.length === 0) return [];
  const isTold =
    (artifactId === RESPONSE_ID && told !== '') || (isResponse(artifact) && told.includes(textOf(parts)));
  if (!isTold) return [`[${name}] ${showParts(parts)}`];
  return parts
    .filter(({ text }) => text === undefined)
    .map((part) => ('data' in part ? JSON.stringify(part.data) : showParts([part])));
}

/** Shows a settled task, except for the text that has been `shown` as it streamed. */
export function showReply(wireTask: unknown, shown: string): Reply {
  const { id: taskId, contextId, status, artifacts } = taskSchema.parse(wireTask);
  const { parts = [], metadata } = status.message ?? {};
  const text = textOf(parts);
  const further = withoutThoughts(parts).filter((part) => part.text === undefined);
  const lines = [
    ...(shown ? [''] : []),
    ...(text && text !== shown ? [text] : []),
    ...further.map((part) => showParts([part])),
    ...artifacts.flatMap((artifact) => linesOf(artifact, shown || text)),
  ];
  write(lines.map((line) => `${line}\n`).join(''));
  return {
    taskId,
    contextId,
    state: status.state,
    text,
    parts: parts.some((part) => Object.keys(part).join() !== 'text') ? parts : undefined,
    metadata: awaitsApproval(status) ? undefined : metadata,
    artifacts,
    awaitsApproval: awaitsApproval(status) || undefined,
  };
}

/** The end of a command that sends one message. `again` is how that command would send the next. */
export function reportReply(reply: Reply, again: string, facts: object = {}): void {
  result({ ...reply, ...facts });
  if (asksForInput(reply)) progress(`To answer: ${again} --task ${reply.taskId}`);
  if (reply.awaitsApproval) progress(`To see what becomes of it: moim tasks get ${reply.taskId}`);
  if (!wentWrong(reply)) return;
  progress(`moim: The task ${reply.taskId} has ended as ${reply.state}: ${reply.text}`);
  process.exitCode = 1;
}
