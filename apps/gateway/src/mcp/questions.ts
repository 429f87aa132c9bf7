/** A task's question as an MCP elicitation, and the user's reply to it. */
import {
  acceptedContent,
  CLIENT_CAPABILITIES_META_KEY,
  inputRequired,
  type InputRequiredResult,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { awaitsApproval, isJsonObject, isThought, type Part, type Task } from '@moim/protocol';
import { z } from 'zod';
import { statusTextOf } from './tool-results';

type Request = ServerContext['mcpReq'];

export interface Reply {
  taskId: string;
  /** The event that asked the question. */
  seq: number;
  /** Undefined unless the user has accepted. Agreeing to open a link is an answer with no text. */
  answer: string | undefined;
  isDeclined: boolean;
}

const answerSchema = z.object({ answer: z.string() });
const actionSchema = z.object({ question: z.object({ action: z.enum(['accept', 'decline', 'cancel']) }) });

/** A client that names no mode offers forms. */
function offers({ envelope }: Request, mode: 'form' | 'url'): boolean {
  const capabilities = isJsonObject(envelope) ? envelope[CLIENT_CAPABILITIES_META_KEY] : undefined;
  const modes = isJsonObject(capabilities) ? capabilities.elicitation : undefined;
  return isJsonObject(modes) && (mode in modes || (mode === 'form' && !('url' in modes)));
}

/** Punctuation after a link belongs to the sentence. A letter or an opening bracket may be the rest of the link. */
const LINK =
  /(?<link>https?:\/\/[\w.~:/?#@!$&*+,;=%-]*[\w~/#@$&+=%-])(?<rest>[.:?!*,;']*[\p{L}\p{N}([{|^\\])?/giu;

/** The text's only link, if it is HTTPS, holds no password, and has a clear end. */
function linkIn(text: string): string | undefined {
  const found = [...text.matchAll(LINK)];
  if (found.some(({ groups }) => groups?.rest)) return undefined;
  const [link = '', other] = new Set(found.map(({ groups }) => groups?.link));
  const url = other === undefined ? URL.parse(link) : null;
  return url?.protocol === 'https:' && url.username + url.password === '' ? link : undefined;
}

function lineOf(part: Part): string[] {
  if ('text' in part || isThought(part)) return [];
  if ('data' in part) return [JSON.stringify(part.data)];
  if ('url' in part) return [part.filename ? `${part.filename}: ${part.url}` : part.url];
  return [`${part.filename ?? part.mediaType ?? 'A file'} (not shown)`];
}

/** An elicitation has only a text, and its user must see all that they agree to. */
const wholeQuestionOf = (task: Task): string =>
  [statusTextOf(task), ...(task.status.message?.parts.flatMap(lineOf) ?? [])].filter(Boolean).join('\n');

/** A link in the text comes first. Otherwise it is a URL part that names no file. */
function linkOf(task: Task): string | undefined {
  const text = statusTextOf(task);
  if (text.search(LINK) >= 0) return linkIn(text);
  const parts = task.status.message?.parts ?? [];
  const [url, other] = parts.flatMap((part) => ('url' in part && !part.filename ? part.url : []));
  return url !== undefined && other === undefined && linkIn(url) === url ? url : undefined;
}

/**
 * Undefined when this client cannot put the task's question to its user. MCP forbids asking for credentials in a
 * form, so a task that needs authorization can only send the user to a link. The state names the question, so an
 * answer that is sent twice is one message.
 */
export function elicitationOf(task: Task, seq: number, request: Request): InputRequiredResult | undefined {
  const { state } = task.status;
  if (state === 'input-required' && offers(request, 'form')) {
    const question = inputRequired.elicit({
      message: wholeQuestionOf(task),
      requestedSchema: { type: 'object', properties: { answer: { type: 'string' } }, required: ['answer'] },
    });
    return inputRequired({ requestState: `${task.id} ${seq}`, inputRequests: { question } });
  }
  if (state !== 'auth-required' || awaitsApproval(task.status) || !offers(request, 'url')) return undefined;
  const url = linkOf(task);
  if (url === undefined) return undefined;
  const question = inputRequired.elicitUrl({ message: wholeQuestionOf(task), url });
  return inputRequired({ requestState: `${task.id} ${seq} url`, inputRequests: { question } });
}

/** Undefined unless the call comes back from an elicitation. */
export function replyIn(request: Request): Reply | undefined {
  const state = request.requestState();
  if (typeof state !== 'string') return undefined;
  const [taskId = '', seq, mode] = state.split(' ');
  const action = actionSchema.safeParse(request.inputResponses).data?.question.action;
  const typed = acceptedContent(request.inputResponses, 'question', answerSchema)?.answer;
  return {
    taskId,
    seq: Number(seq),
    answer: mode === 'url' && action === 'accept' ? '' : typed,
    isDeclined: action === 'decline' || action === 'cancel',
  };
}
