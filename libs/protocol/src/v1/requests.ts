import { z } from 'zod';
import {
  historyLength,
  messageFields,
  partSchema,
  partsOf,
  pushNotSupported,
  shortTexts,
  taskQuery,
} from '../content';
import { ProtocolError } from '../errors';
import { absentOr, jsonObject, parseParams } from '../json';
import { unknownMethod } from '../json-rpc';
import type { Dialect, RequestLimits, SendRequest } from '../operations';

const SERVED = ['SendMessage', 'SendStreamingMessage', 'GetTask', 'CancelTask', 'SubscribeToTask'];
const UNSUPPORTED = ['ListTasks', 'GetExtendedAgentCard'];
const PUSH = /^(Create|Get|List|Delete)TaskPushNotificationConfigs?$/;

export const isV1Method = (method: string): boolean =>
  SERVED.includes(method) || UNSUPPORTED.includes(method) || PUSH.test(method);

export function v1Operations({ maxParts }: RequestLimits): Dialect['operation'] {
  const sendSchema = z.object({
    message: z.object({
      ...messageFields,
      role: z.literal('ROLE_USER'),
      parts: partsOf(partSchema, maxParts),
    }),
    configuration: absentOr(
      z.object({
        acceptedOutputModes: shortTexts,
        historyLength,
        returnImmediately: absentOr(z.boolean()),
        taskPushNotificationConfig: absentOr(jsonObject),
      }),
    ),
    metadata: absentOr(jsonObject),
  });

  function sendRequest(params: unknown): SendRequest {
    const { message, configuration, metadata } = parseParams(sendSchema, params);
    if (configuration?.taskPushNotificationConfig) throw pushNotSupported();
    return {
      message,
      metadata,
      acceptedOutputModes: configuration?.acceptedOutputModes,
      historyLength: configuration?.historyLength,
      blocking: configuration?.returnImmediately !== true,
    };
  }

  return (method, params) => {
    switch (method) {
      case 'SendMessage':
      case 'SendStreamingMessage':
        return { name: method, request: sendRequest(params) };
      case 'GetTask':
      case 'CancelTask':
      case 'SubscribeToTask': {
        const query = parseParams(taskQuery, params);
        return { name: method, taskId: query.id, historyLength: query.historyLength };
      }
    }
    if (PUSH.test(method)) throw pushNotSupported();
    if (UNSUPPORTED.includes(method)) {
      throw new ProtocolError('unsupported-operation', `This server does not offer ${method}.`);
    }
    throw unknownMethod(SERVED.join(', '));
  };
}
