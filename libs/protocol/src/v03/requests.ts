import { z } from 'zod';
import { historyLength, messageFields, partsOf, pushNotSupported, shortTexts, taskQuery } from '../content';
import { absentOr, jsonObject, parseParams } from '../json';
import { unknownMethod } from '../json-rpc';
import type { Dialect, RequestLimits, SendRequest } from '../operations';
import { taggedPartSchema } from '../tagged-parts';

export function v03Operations({ maxParts }: RequestLimits): Dialect['operation'] {
  const sendSchema = z.object({
    message: z.object({
      ...messageFields,
      role: z.literal('user'),
      parts: partsOf(taggedPartSchema('kind'), maxParts),
    }),
    configuration: absentOr(
      z.object({
        acceptedOutputModes: shortTexts,
        historyLength,
        blocking: absentOr(z.boolean()),
        pushNotificationConfig: absentOr(jsonObject),
      }),
    ),
    metadata: absentOr(jsonObject),
  });

  function sendRequest(params: unknown): SendRequest {
    const { message, configuration, metadata } = parseParams(sendSchema, params);
    if (configuration?.pushNotificationConfig) throw pushNotSupported();
    return {
      message: { ...message, role: 'ROLE_USER' },
      metadata,
      acceptedOutputModes: configuration?.acceptedOutputModes,
      historyLength: configuration?.historyLength,
      blocking: configuration?.blocking !== false,
    };
  }

  return (method, params) => {
    switch (method) {
      case 'message/send':
        return { name: 'SendMessage', request: sendRequest(params) };
      case 'message/stream':
        return { name: 'SendStreamingMessage', request: sendRequest(params) };
      case 'tasks/get': {
        const query = parseParams(taskQuery, params);
        return { name: 'GetTask', taskId: query.id, historyLength: query.historyLength };
      }
      case 'tasks/cancel':
        return { name: 'CancelTask', taskId: parseParams(taskQuery, params).id };
      case 'tasks/resubscribe':
        return { name: 'SubscribeToTask', taskId: parseParams(taskQuery, params).id };
    }
    if (method.startsWith('tasks/pushNotificationConfig/')) throw pushNotSupported();
    throw unknownMethod(
      'message/send, message/stream, tasks/get, tasks/cancel and tasks/resubscribe (A2A 0.3), and tasks/send and tasks/sendSubscribe (GenOS)',
    );
  };
}
