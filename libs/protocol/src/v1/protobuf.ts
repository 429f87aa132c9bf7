/** A2A 1.0 as protobuf. The official SDK's codecs stay behind this file: what leaves it is wire JSON or bytes. */
import * as sdk from '@a2a-js/sdk';
import { A2AService } from '@a2a-js/sdk/server/grpc';
import { BinaryReader, BinaryWriter, WireType } from '@bufbuild/protobuf/wire';
import { ProtocolError } from '../errors';
import { parseJson } from '../json';
import { exactNumber, mapNumbers, withinDoubles } from '../numbers/exact';
import type { V1Method } from './requests';
import { BAD_REQUEST, ERROR_INFO, type ErrorDetail } from './status';

export interface GrpcMethod {
  name: V1Method;
  path: string;
  streams: boolean;
  /** Reads only that field, so that a caller without a key costs little. Empty if it is absent. */
  tenantOf(bytes: Buffer): string;
  /** The request as A2A 1.0 JSON. */
  decode(bytes: Buffer, maxDepth: number): unknown;
  /** Takes a response as A2A 1.0 JSON. */
  encode(json: unknown): Buffer;
}

/** The SDK reads a data part that holds `null` as a part without content. */
function restoreNulls(message: unknown): void {
  if (typeof message !== 'object' || message === null) return;
  for (const [key, value] of Object.entries(message) as [string, unknown][]) {
    if (key === 'parts')
      for (const part of value as sdk.Part[]) part.content ??= { $case: 'data', value: null };
    // These two hold users' JSON, in which "parts" means nothing.
    else if (key !== 'metadata' && key !== 'params') restoreNulls(value);
  }
}

/** A large double gets an exponent. In full it would reach a step as an int, with digits that nobody has sent. */
const doublesAsJson = (request: unknown) =>
  mapNumbers(request, (double) => {
    if (typeof double !== 'number' || Math.abs(double) <= Number.MAX_SAFE_INTEGER) return double;
    if (Number.isFinite(double)) return exactNumber(double.toExponential());
    throw new ProtocolError('invalid-params', `${double} is not a number that JSON has.`);
  });

function readString(bytes: Buffer, wanted: number): string {
  let found = '';
  for (const reader = new BinaryReader(bytes); reader.pos < reader.len;) {
    const [number, type] = reader.tag();
    if (number === wanted && type === WireType.LengthDelimited) found = reader.string();
    else reader.skip(type, number);
  }
  return found;
}

function method<Request, Response>(
  name: V1Method,
  definition: {
    path: string;
    responseStream: boolean;
    requestDeserialize(bytes: Buffer): Request;
    responseSerialize(response: Response): Buffer;
  },
  request: { toJSON(request: Request): unknown },
  response: { fromJSON(json: unknown): Response },
): GrpcMethod {
  function reading<T>(read: () => T): T {
    try {
      return read();
    } catch (error) {
      if (error instanceof ProtocolError) throw error;
      throw new ProtocolError('parse', `The bytes are not a request of ${name}, or nest too deep.`);
    }
  }
  return {
    name,
    path: definition.path,
    streams: definition.responseStream,
    tenantOf: (bytes) => reading(() => readString(bytes, name === 'ListTaskPushNotificationConfigs' ? 4 : 1)),
    decode(bytes, maxDepth) {
      const json = reading(() =>
        JSON.stringify(doublesAsJson(request.toJSON(definition.requestDeserialize(bytes)))),
      );
      return parseJson(Buffer.from(json), maxDepth);
    },
    encode(json) {
      const message = response.fromJSON(withinDoubles(json));
      restoreNulls(message);
      return definition.responseSerialize(message);
    },
  };
}

const { Task, StreamResponse, TaskPushNotificationConfig: Config } = sdk;

export const GRPC_METHODS: GrpcMethod[] = [
  method('SendMessage', A2AService.sendMessage, sdk.SendMessageRequest, sdk.SendMessageResponse),
  method('SendStreamingMessage', A2AService.sendStreamingMessage, sdk.SendMessageRequest, StreamResponse),
  method('GetTask', A2AService.getTask, sdk.GetTaskRequest, Task),
  method('ListTasks', A2AService.listTasks, sdk.ListTasksRequest, sdk.ListTasksResponse),
  method('CancelTask', A2AService.cancelTask, sdk.CancelTaskRequest, Task),
  method('SubscribeToTask', A2AService.subscribeToTask, sdk.SubscribeToTaskRequest, StreamResponse),
  method('CreateTaskPushNotificationConfig', A2AService.createTaskPushNotificationConfig, Config, Config),
  method(
    'GetTaskPushNotificationConfig',
    A2AService.getTaskPushNotificationConfig,
    sdk.GetTaskPushNotificationConfigRequest,
    Config,
  ),
  method(
    'ListTaskPushNotificationConfigs',
    A2AService.listTaskPushNotificationConfigs,
    sdk.ListTaskPushNotificationConfigsRequest,
    sdk.ListTaskPushNotificationConfigsResponse,
  ),
  method(
    'DeleteTaskPushNotificationConfig',
    A2AService.deleteTaskPushNotificationConfig,
    sdk.DeleteTaskPushNotificationConfigRequest,
    { fromJSON: () => ({}) },
  ),
  method(
    'GetExtendedAgentCard',
    A2AService.getExtendedAgentCard,
    sdk.GetExtendedAgentCardRequest,
    sdk.AgentCard,
  ),
];

type Field = [number: number, value: number | string | Field[]];

function encodeFields(fields: Field[]): Uint8Array {
  const writer = new BinaryWriter();
  for (const [number, value] of fields) {
    if (typeof value === 'number') writer.tag(number, WireType.Varint).int32(value);
    else if (typeof value === 'string') writer.tag(number, WireType.LengthDelimited).string(value);
    else writer.tag(number, WireType.LengthDelimited).bytes(encodeFields(value));
  }
  return writer.finish();
}

/** The first fields of a message, in the order of their numbers. */
const numbered = (...values: Field[1][]) => values.map((value, index): Field => [index + 1, value]);

function fieldsOf(detail: ErrorDetail): Field[] {
  if (detail['@type'] === ERROR_INFO) {
    const entries = Object.entries(detail.metadata ?? {}).map((entry): Field => [3, numbered(...entry)]);
    return [...numbered(detail.reason, detail.domain), ...entries];
  }
  if (detail['@type'] !== BAD_REQUEST) return numbered(numbered(parseInt(detail.retryDelay)));
  const [{ field, description }] = detail.fieldViolations;
  return numbered(numbered(field, description));
}

/** `google.rpc.Status`, for the trailer `grpc-status-details-bin`. The SDK can write only its ErrorInfo. */
export function encodeStatus(code: number, message: string, details: ErrorDetail[]): Buffer {
  const packed = details.map((detail): Field => [3, numbered(detail['@type'], fieldsOf(detail))]);
  return Buffer.from(encodeFields([...numbered(code, message), ...packed]));
}

/** What the official SDKs take a card's signature to cover: its 1.0 fields, without any empty value. */
export const sdkCanonicalForm = (card: object): string =>
  sdk.canonicalizeAgentCard(sdk.AgentCard.fromJSON(card));
