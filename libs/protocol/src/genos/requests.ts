import { z } from 'zod';
import { historyLength, partsOf, taskQuery } from '../content';
import { absentOr, jsonObject, optionalId, parseParams } from '../json';
import { unknownMethod } from '../json-rpc';
import type { Dialect, RequestLimits, SendRequest } from '../operations';
import { taggedPartSchema } from '../tagged-parts';

export function genosOperations({ maxParts }: RequestLimits): Dialect['operation'] {
  const sendSchema = z.object({
    id: optionalId,
    contextId: optionalId,
    sessionId: optionalId,
    historyLength,
    metadata: absentOr(jsonObject),
    message: z.object({
      messageId: optionalId,
      parts: partsOf(taggedPartSchema('type'), maxParts),
      metadata: absentOr(jsonObject),
    }),
  });

  function sendRequest(params: unknown): SendRequest {
    const { id, contextId, sessionId, message, ...options } = parseParams(sendSchema, params);
    return {
      ...options,
      message: { ...message, role: 'ROLE_USER', taskId: id, contextId: contextId ?? sessionId },
      blocking: true,
    };
  }

  return (method, params) => {
    switch (method) {
      case 'tasks/send':
        return { name: 'SendMessage', request: sendRequest(params) };
      case 'tasks/sendSubscribe':
        return { name: 'SendStreamingMessage', request: sendRequest(params) };
      case 'tasks/get': {
        const query = parseParams(taskQuery, params);
        return { name: 'GetTask', taskId: query.id, historyLength: query.historyLength };
      }
      case 'tasks/cancel':
        return { name: 'CancelTask', taskId: parseParams(taskQuery, params).id };
    }
    throw unknownMethod('tasks/send, tasks/sendSubscribe, tasks/get and tasks/cancel');
  };
}
