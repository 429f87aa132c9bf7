/** A task as the result of an MCP tool call. */
import type { CallToolResult, ContentBlock } from '@modelcontextprotocol/server';
import {
  type Artifact,
  isInterrupted,
  isJsonObject,
  type Part,
  type Task,
  textOf,
  RESPONSE_ID,
} from '@moim/protocol';

export const META = { taskId: 'moim/taskId', contextId: 'moim/contextId', state: 'moim/state' } as const;

const textBlock = (text: string): ContentBlock => ({ type: 'text', text });

export const toolError = (text: string): CallToolResult => ({ content: [textBlock(text)], isError: true });

export const statusTextOf = ({ status }: Task): string => textOf(status.message?.parts ?? []);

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

const blocksOf = (taskId: string, { artifactId, parts }: Artifact) =>
  parts.map((part, index) => {
    const path = [artifactId, part.filename ?? String(index)].map((name) =>
      encodeURIComponent(name.toWellFormed()),
    );
    return blockOf(part, `moim://tasks/${taskId}/${path.join('/')}`);
  });

/** The agent's text comes first, then the other artifacts. A question is no error: it can be answered. */
export function toolResultOf(task: Task): CallToolResult {
  const { id, contextId, status } = task;
  const artifacts = task.artifacts.filter(({ artifactId }) => artifactId !== RESPONSE_ID);
  const isError = status.state !== 'completed' && !isInterrupted(status.state);
  const text = statusTextOf(task) || (isError ? `The task is ${status.state}.` : '');
  const data = artifacts.flatMap(({ parts }) => parts).flatMap((part) => ('data' in part ? [part.data] : []));
  return {
    content: [...(text ? [textBlock(text)] : []), ...artifacts.flatMap((artifact) => blocksOf(id, artifact))],
    structuredContent: data.find(isJsonObject),
    isError,
    _meta: { [META.taskId]: id, [META.contextId]: contextId, [META.state]: status.state },
  };
}
