import { z } from 'zod';
import { historyLength, messageFields, partsOf, shortTexts, taskQuery } from '../content';
import { absentOr, jsonObject, optionalId, parseParams, requiredId } from '../json';
import { unknownMethod } from '../json-rpc';
import type { PushTarget } from '../model';
import type { Dialect, RequestLimits, SendRequest } from '../operations';
import { authScheme, headerText, pushTargetFields } from '../push-targets';
import { taggedPartSchema } from '../tagged-parts';

/** Setting a config without an id replaces the one that was set without. Of several schemes, the first is used. */
const targetSchema: z.ZodType<PushTarget> = z
  .object({
    ...pushTargetFields,
    authentication: absentOr(
      z.object({ schemes: z.tuple([authScheme], z.unknown()), credentials: headerText }),
    ),
  })
  .transform(({ id = 'default', authentication: given, ...rest }) => ({
    ...rest,
    id,
    authentication: given && { scheme: given.schemes[0], credentials: given.credentials },
  }));

const setSchema = z.object({ taskId: requiredId, pushNotificationConfig: targetSchema });
const getSchema = z.object({ id: requiredId, pushNotificationConfigId: optionalId });
const deleteSchema = z.object({ id: requiredId, pushNotificationConfigId: requiredId });

export function v03Operations({ maxParts }: RequestLimits): Dialect['operation'] {
  const sendSchema = z.object({
    message: z.object({
      ...messageFields,
      role: z.literal('user'),
      parts: partsOf(taggedPartSchema('kind'), maxParts),
    }),
    configuration: absentOr(
      jsonObject.pipe(
        z.object({
          acceptedOutputModes: shortTexts,
          historyLength,
          blocking: absentOr(z.boolean()),
          pushNotificationConfig: absentOr(targetSchema),
        }),
      ),
    ),
    metadata: absentOr(jsonObject),
  });

  function sendRequest(params: unknown): SendRequest {
    const { message, configuration, metadata } = parseParams(sendSchema, params);
    return {
      message: { ...message, role: 'ROLE_USER' },
      metadata,
      acceptedOutputModes: configuration?.acceptedOutputModes,
      historyLength: configuration?.historyLength,
      blocking: configuration?.blocking !== false,
      push: configuration?.pushNotificationConfig,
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
      case 'tasks/pushNotificationConfig/set': {
        const { taskId, pushNotificationConfig: target } = parseParams(setSchema, params);
        return { name: 'CreateTaskPushNotificationConfig', taskId, target };
      }
      case 'tasks/pushNotificationConfig/get': {
        const { id: taskId, pushNotificationConfigId: id } = parseParams(getSchema, params);
        return { name: 'GetTaskPushNotificationConfig', taskId, id };
      }
      case 'tasks/pushNotificationConfig/list':
        return { name: 'ListTaskPushNotificationConfigs', taskId: parseParams(taskQuery, params).id };
      case 'tasks/pushNotificationConfig/delete': {
        const { id: taskId, pushNotificationConfigId: id } = parseParams(deleteSchema, params);
        return { name: 'DeleteTaskPushNotificationConfig', taskId, id };
      }
      case 'agent/getAuthenticatedExtendedCard':
        return { name: 'GetExtendedAgentCard' };
    }
    throw unknownMethod(
      'message/send, message/stream, tasks/get, tasks/cancel, tasks/resubscribe, tasks/pushNotificationConfig/set, ' +
        'get, list and delete, and agent/getAuthenticatedExtendedCard (A2A 0.3), and tasks/send and ' +
        'tasks/sendSubscribe (GenOS)',
    );
  };
}
