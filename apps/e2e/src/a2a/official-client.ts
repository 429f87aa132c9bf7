import * as sdk from '@a2a-js/sdk';
import { ClientFactory, JsonRpcTransportFactory, RestTransportFactory } from '@a2a-js/sdk/client';
import { GrpcTransportFactory } from '@a2a-js/sdk/client/grpc';
import type { Agent } from '@moim/testing';

const TRANSPORTS = {
  JSONRPC: JsonRpcTransportFactory,
  'HTTP+JSON': RestTransportFactory,
  GRPC: GrpcTransportFactory,
};

export const BINDINGS = Object.keys(TRANSPORTS);

/** The default card does not list gRPC. */
export const cardBaseOf = ({ url }: Agent, binding: string) => (binding === 'GRPC' ? `${url}grpc/` : url);

export const grpcCardUrlOf = (agent: Agent) => `${cardBaseOf(agent, 'GRPC')}.well-known/agent-card.json`;

/** The official 1.x client, which is given only the card's URL and one binding. It takes and gives wire JSON. */
export async function officialClient(agent: Agent, binding: string, url = cardBaseOf(agent, binding)) {
  const client = await new ClientFactory({ transports: [new TRANSPORTS[binding]()] }).createFromUrl(url);
  const options = (headers?: object) => ({
    serviceParameters: { Authorization: `Bearer ${agent.token}`, ...agent.headers, ...headers },
  });
  const unary =
    (method: string, request, response) =>
    async (params: object, headers?: object): Promise<any> =>
      response.toJSON(await client[method](request.fromJSON(params), options(headers)));
  const streaming = (method: string, request) =>
    async function* (params: object, headers?: object): AsyncGenerator<any> {
      for await (const event of client[method](request.fromJSON(params), options(headers)))
        yield sdk.StreamResponse.toJSON(event);
    };
  const Config = sdk.TaskPushNotificationConfig;
  const taskOrMessage = { toJSON: (sent) => ('messageId' in sent ? sdk.Message : sdk.Task).toJSON(sent) };

  return {
    send: unary('sendMessage', sdk.SendMessageRequest, taskOrMessage),
    stream: streaming('sendMessageStream', sdk.SendMessageRequest),
    subscribe: streaming('resubscribeTask', sdk.SubscribeToTaskRequest),
    get: unary('getTask', sdk.GetTaskRequest, sdk.Task),
    list: unary('listTasks', sdk.ListTasksRequest, sdk.ListTasksResponse),
    cancel: unary('cancelTask', sdk.CancelTaskRequest, sdk.Task),
    createConfig: unary('createTaskPushNotificationConfig', Config, Config),
    getConfig: unary('getTaskPushNotificationConfig', sdk.GetTaskPushNotificationConfigRequest, Config),
    listConfigs: unary(
      'listTaskPushNotificationConfig',
      sdk.ListTaskPushNotificationConfigsRequest,
      sdk.ListTaskPushNotificationConfigsResponse,
    ),
    deleteConfig: unary('deleteTaskPushNotificationConfig', sdk.DeleteTaskPushNotificationConfigRequest, {
      toJSON: () => undefined,
    }),
    extendedCard: async (): Promise<any> => sdk.AgentCard.toJSON(await client.getAgentCard(options())),
  };
}

export type OfficialClient = Awaited<ReturnType<typeof officialClient>>;
