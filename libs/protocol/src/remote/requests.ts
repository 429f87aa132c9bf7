/** The calls that Moim makes to an agent that runs elsewhere. */
import type { JsonObject, Message } from '../model';
import { STATUS_TEXT_HEADER } from '../repeats';
import { taggedPart } from '../tagged-parts';
import type { Endpoint } from './card';

export type RemoteCall =
  | {
      name: 'SendMessage' | 'SendStreamingMessage';
      message: Message;
      metadata?: JsonObject;
      acceptedOutputModes?: string[];
    }
  | { name: 'GetTask' | 'CancelTask'; taskId: string; withHistory?: boolean };

export interface RemoteRequest {
  method: 'GET' | 'POST';
  url: string;
  headers: Record<string, string | undefined>;
  body?: string;
}

const V03_METHODS = {
  SendMessage: 'message/send',
  SendStreamingMessage: 'message/stream',
  GetTask: 'tasks/get',
  CancelTask: 'tasks/cancel',
};

/** A plain send asks for its answer at once: only with the task's id can the turn be canceled or taken over. */
function paramsOf({ version, tenant }: Endpoint, call: RemoteCall): JsonObject {
  if ('taskId' in call)
    return {
      tenant,
      id: call.taskId,
      historyLength: call.name === 'GetTask' && !call.withHistory ? 0 : undefined,
    };
  const { name, message, metadata, acceptedOutputModes } = call;
  const streams = name === 'SendStreamingMessage';
  if (version === '1.0')
    return {
      tenant,
      message,
      metadata,
      configuration: { acceptedOutputModes, returnImmediately: streams ? undefined : true },
    };
  const parts = message.parts.map((part) => taggedPart('kind', part));
  return {
    message: { ...message, kind: 'message', role: 'user', parts },
    metadata,
    configuration: { acceptedOutputModes, blocking: streams ? undefined : false },
  };
}

function restPathOf(call: RemoteCall): string {
  if (!('taskId' in call)) return call.name === 'SendMessage' ? 'message:send' : 'message:stream';
  const task = `tasks/${encodeURIComponent(call.taskId.toWellFormed())}`;
  if (call.name === 'CancelTask') return `${task}:cancel`;
  return call.withHistory ? task : `${task}?historyLength=0`;
}

export function remoteRequest(
  endpoint: Endpoint,
  call: RemoteCall,
  extensions: string[] = [],
): RemoteRequest {
  const { url, binding, version, tenant } = endpoint;
  const params = paramsOf(endpoint, call);
  const headers = {
    'a2a-version': version,
    [version === '1.0' ? 'a2a-extensions' : 'x-a2a-extensions']: extensions.join(', ') || undefined,
    accept: call.name === 'SendStreamingMessage' ? 'text/event-stream' : 'application/json',
    'content-type': 'application/json',
    // The agent may run on another Moim.
    [STATUS_TEXT_HEADER]: call.name === 'SendStreamingMessage' ? 'always' : undefined,
  };
  if (binding === 'JSONRPC') {
    const method = version === '1.0' ? call.name : V03_METHODS[call.name];
    return { method: 'POST', url, headers, body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }) };
  }
  const base = `${url.replace(/\/$/, '')}/${tenant ? `${encodeURIComponent(tenant.toWellFormed())}/` : ''}`;
  if (call.name === 'GetTask') return { method: 'GET', url: base + restPathOf(call), headers };
  return { method: 'POST', url: base + restPathOf(call), headers, body: JSON.stringify(params) };
}
