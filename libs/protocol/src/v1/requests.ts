import { z } from 'zod';
import { messageFields, partSchema, partsOf, shortTexts } from '../content';
import { absentOr, jsonObject, optionalId, parseParams, requiredId } from '../json';
import { unknownMethod } from '../json-rpc';
import type { PushTarget } from '../model';
import type { Dialect, Operation, RequestLimits, SendRequest } from '../operations';
import { protoEnum, protoInteger, protoMessage } from '../proto-json';
import { authScheme, headerText, pushTargetFields } from '../push-targets';
import { v1State } from './wire';

export const V1_METHODS = [
  'SendMessage',
  'SendStreamingMessage',
  'GetTask',
  'ListTasks',
  'CancelTask',
  'SubscribeToTask',
  'CreateTaskPushNotificationConfig',
  'GetTaskPushNotificationConfig',
  'ListTaskPushNotificationConfigs',
  'DeleteTaskPushNotificationConfig',
  'GetExtendedAgentCard',
] as const;
export type V1Method = (typeof V1_METHODS)[number];

export const isV1Method = (method: string): method is V1Method => V1_METHODS.some((each) => each === method);

/** In the order of their numbers in the protocol, from 1. */
const STATES = [
  'submitted',
  'working',
  'completed',
  'failed',
  'canceled',
  'input-required',
  'rejected',
  'auth-required',
] as const;

const historyLength = absentOr(protoInteger(z.int().min(0)));
const taskQuery = protoMessage({ id: requiredId, historyLength });

const listSchema = protoMessage({
  contextId: optionalId,
  status: absentOr(protoEnum(['TASK_STATE_UNSPECIFIED', ...STATES.map(v1State)])),
  statusTimestampAfter: absentOr(
    z.iso.datetime({ offset: true, error: 'expected a time such as 2026-01-31T09:00:00Z' }),
  ),
  pageSize: absentOr(protoInteger(z.int().min(1).max(100))),
  pageToken: optionalId,
  historyLength,
  includeArtifacts: absentOr(z.boolean()),
}).transform(({ status, statusTimestampAfter, pageSize = 50, includeArtifacts = false, ...rest }) => ({
  ...rest,
  state: STATES.find((state) => v1State(state) === status),
  changedSinceMs: statusTimestampAfter === undefined ? undefined : Date.parse(statusTimestampAfter),
  pageSize,
  includeArtifacts,
}));

const targetFields = {
  ...pushTargetFields,
  authentication: absentOr(z.object({ scheme: authScheme, credentials: headerText })),
};
const targetSchema: z.ZodType<PushTarget> = z.object(targetFields);
const newConfigSchema = protoMessage({ taskId: requiredId, ...targetFields });
const configQuery = protoMessage({ taskId: requiredId, id: requiredId });
const configsQuery = protoMessage({
  taskId: requiredId,
  // It has no presence in the protocol, so 0 stands for unset.
  pageSize: absentOr(protoInteger(z.int().min(0))).transform((size) => (size === 0 ? undefined : size)),
  pageToken: optionalId,
});

export function v1Operations({ maxParts }: RequestLimits): Dialect['operation'] {
  const sendSchema = z.object({
    message: protoMessage({
      ...messageFields,
      role: z.literal(['ROLE_USER', 1], 'expected "ROLE_USER"'),
      parts: partsOf(partSchema, maxParts),
    }),
    configuration: absentOr(
      protoMessage({
        acceptedOutputModes: shortTexts,
        historyLength,
        returnImmediately: absentOr(z.boolean()),
        taskPushNotificationConfig: absentOr(targetSchema),
      }),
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
      blocking: configuration?.returnImmediately !== true,
      push: configuration?.taskPushNotificationConfig,
    };
  }

  return (name, params): Operation => {
    if (!isV1Method(name)) throw unknownMethod(V1_METHODS.join(', '));
    switch (name) {
      case 'SendMessage':
      case 'SendStreamingMessage':
        return { name, request: sendRequest(params) };
      case 'GetTask':
      case 'CancelTask':
      case 'SubscribeToTask': {
        const query = parseParams(taskQuery, params);
        return { name, taskId: query.id, historyLength: query.historyLength };
      }
      case 'ListTasks':
        return { name, query: parseParams(listSchema, params ?? {}) };
      case 'CreateTaskPushNotificationConfig': {
        const { taskId, ...target } = parseParams(newConfigSchema, params);
        return { name, taskId, target };
      }
      case 'GetTaskPushNotificationConfig':
      case 'DeleteTaskPushNotificationConfig':
        return { name, ...parseParams(configQuery, params) };
      case 'ListTaskPushNotificationConfigs':
        return { name, ...parseParams(configsQuery, params) };
      case 'GetExtendedAgentCard':
        return { name };
    }
  };
}
