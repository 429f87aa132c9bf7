import {
  isJsonObject,
  type JsonObject,
  type Operation,
  type Outcome,
  parseJson,
  ProtocolError,
  statusOf,
  type StreamEvent,
  type V1Method,
} from '@moim/protocol';
import { bytesOf } from '@moim/service';
import type { FastifyRequest } from 'fastify';
import { foreignTypeOf, HttpExchange, refusing, versionOf } from './http-exchange';

const MEDIA_TYPE = 'application/a2a+json';
const CONFIGS = 'tasks/:taskId/pushNotificationConfigs';

/** Under `/a2a/:card/`. Fastify writes a literal colon twice. A parameter is named as the field that it fills. */
export const REST_ROUTES: [verb: 'GET' | 'POST' | 'DELETE', path: string, V1Method][] = [
  ['POST', 'message::send', 'SendMessage'],
  ['POST', 'message::stream', 'SendStreamingMessage'],
  ['GET', 'tasks', 'ListTasks'],
  ['GET', 'tasks/:id(^[^:]+)', 'GetTask'],
  ['POST', 'tasks/:id(^[^:]+)::cancel', 'CancelTask'],
  // The specification's prose says POST, and its proto GET.
  ['POST', 'tasks/:id(^[^:]+)::subscribe', 'SubscribeToTask'],
  ['GET', 'tasks/:id(^[^:]+)::subscribe', 'SubscribeToTask'],
  ['POST', CONFIGS, 'CreateTaskPushNotificationConfig'],
  ['GET', CONFIGS, 'ListTaskPushNotificationConfigs'],
  ['GET', `${CONFIGS}/:id`, 'GetTaskPushNotificationConfig'],
  ['DELETE', `${CONFIGS}/:id`, 'DeleteTaskPushNotificationConfig'],
  ['GET', 'extendedAgentCard', 'GetExtendedAgentCard'],
];

/** Also for a call that reached no route. */
export const isRestCall = ({ url }: FastifyRequest): boolean =>
  /^\/a2a\/[^/?]+\/(message:|tasks\b|extendedAgentCard)/.test(url);

const BOOLEANS = new Map<unknown, boolean>([
  ['true', true],
  ['false', false],
]);

/** A call of A2A 1.0's HTTP+JSON binding. */
export class RestExchange extends HttpExchange {
  readonly binding = 'HTTP+JSON';
  readonly dialect = this.dialects.v1;
  /** Undefined for a call that reached no route. */
  methodName: V1Method | undefined;

  operation(): Operation {
    const { request, methodName } = this;
    if (!methodName) throw new Error('A call that reached no route can only be refused.');
    return this.dialects.v1Operation(versionOf(request), methodName, () => ({
      ...(request.method === 'POST' ? this.body() : this.query()),
      ...(request.params as JsonObject),
    }));
  }

  answer(outcome: Outcome): void {
    void this.reply.code(200).type(MEDIA_TYPE);
    this.send(this.dialect.result(outcome));
  }

  refuse(refusal: ProtocolError): void {
    void refusing(this.reply, statusOf(refusal).code, refusal).type(MEDIA_TYPE).send(this.errorBody(refusal));
  }

  protected eventBody({ data }: StreamEvent): unknown {
    return data;
  }

  protected errorBody(refusal: ProtocolError): unknown {
    return { error: statusOf(refusal) };
  }

  private query(): JsonObject {
    const fields = Object.entries(this.request.query as JsonObject).filter(([, value]) => value !== '');
    return Object.fromEntries(
      fields.map(([name, value]) => [
        name,
        name.startsWith('include') ? (BOOLEANS.get(value) ?? value) : value,
      ]),
    );
  }

  private body(): JsonObject {
    const bytes = bytesOf(this.request);
    if (bytes.length === 0) return {};
    if (foreignTypeOf(this.request)) {
      const problem = `Content-Type: must be ${MEDIA_TYPE} or application/json`;
      throw new ProtocolError('content-type-not-supported', problem, { field: 'Content-Type' });
    }
    const body = parseJson(bytes, this.settings.MOIM_MAX_JSON_DEPTH);
    if (isJsonObject(body)) return body;
    throw new ProtocolError('invalid-request', 'body: expected an object', { field: 'body' });
  }
}
