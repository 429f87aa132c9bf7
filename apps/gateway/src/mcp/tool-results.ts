/** A task as the result of an MCP tool call. */
import type { CallToolResult, ContentBlock } from '@modelcontextprotocol/server';
import {
  type Artifact,
  AWAITS_APPROVAL,
  awaitsApproval,
  failureMetadata,
  isInterrupted,
  isJsonObject,
  isThought,
  type Part,
  type Task,
  spokenTextOf,
  RESPONSE_ID,
} from '@moim/protocol';

export const META = {
  taskId: 'moim/taskId',
  contextId: 'moim/contextId',
  state: 'moim/state',
  error: 'moim/error',
  metadata: 'moim/metadata',
  undeclared: 'moim/undeclaredArguments',
} as const;

const isOwnResponse = ({ artifactId }: Artifact) => artifactId === RESPONSE_ID;

const textBlock = (text: string): ContentBlock => ({ type: 'text', text });

export const toolError = (text: string): CallToolResult => ({ content: [textBlock(text)], isError: true });

export const statusTextOf = ({ status }: Task): string => spokenTextOf(status.message?.parts ?? []);

function blockOf(part: Part, uri: string): ContentBlock {
  const { mediaType: mimeType, filename } = part;
  if ('text' in part) return textBlock(part.text);
  if ('data' in part) return textBlock(JSON.stringify(part.data));
  if ('url' in part) return { type: 'resource_link', uri: part.url, name: filename ?? part.url, mimeType };
  const data = part.raw;
  if (mimeType?.startsWith('image/')) return { type: 'image', data, mimeType };
  if (mimeType?.startsWith('audio/')) return { type: 'audio', data, mimeType };
  return { type: 'resource', resource: { uri, blob: data, mimeType } };
}

function uriOf(taskId: string, ...names: string[]): string {
  const path = names.map((name) => encodeURIComponent(name.toWellFormed()));
  return `moim://tasks/${taskId}/${path.join('/')}`;
}

/** The parts that follow the agent's text: the rest of the response and of its message, and then the other artifacts. */
function furtherPartsOf({ id, status, artifacts }: Task): { part: Part; uri: string }[] {
  const placed = ({ artifactId, parts }: Artifact) =>
    parts.map((part, index) => ({ part, uri: uriOf(id, artifactId, part.filename ?? String(index)) }));
  const said = status.message ? [{ artifactId: status.message.messageId, parts: status.message.parts }] : [];
  const [response, others] = [
    artifacts.filter(isOwnResponse),
    artifacts.filter((each) => !isOwnResponse(each)),
  ];
  // The data of a question comes before what earlier turns have left, and that of an answer before its message's.
  const first = isInterrupted(status.state) ? [...said, ...response] : [...response, ...said];
  return [...first.flatMap(placed).filter(({ part }) => !('text' in part)), ...others.flatMap(placed)].filter(
    ({ part }) => !isThought(part),
  );
}

/** The agent's text comes first. A question is no error: it can be answered. */
export function toolResultOf(task: Task): CallToolResult {
  const { id, contextId, status, artifacts } = task;
  const isError = status.state !== 'completed' && !isInterrupted(status.state);
  const text =
    statusTextOf(task) ||
    (isError ? `The task is ${status.state}.` : spokenTextOf(artifacts.find(isOwnResponse)?.parts ?? []));
  const further = furtherPartsOf(task);
  return {
    content: [...(text ? [textBlock(text)] : []), ...further.map(({ part, uri }) => blockOf(part, uri))],
    structuredContent: further.map(({ part }) => 'data' in part && part.data).find(isJsonObject),
    isError,
    _meta: {
      [META.taskId]: id,
      [META.contextId]: contextId,
      [META.state]: status.state,
      [META.error]: failureMetadata(status.failure)?.error,
      ...(awaitsApproval(status) ? AWAITS_APPROVAL : { [META.metadata]: status.message?.metadata }),
    },
  };
}
