/** An agent that runs elsewhere: the official SDK's own handler and store, on loopback. */
import { randomUUID } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import * as sdk from '@a2a-js/sdk';
import * as v1 from '@a2a-js/sdk/server';
import * as v1Express from '@a2a-js/sdk/server/express';
import type * as sdk03 from 'a2a-sdk-v03';
import * as v03 from 'a2a-sdk-v03/server';
import * as v03Express from 'a2a-sdk-v03/server/express';
import express from 'express';
import { present } from './present';
import { listen } from './servers';

export const CREDENTIAL = 'the-credential-of-the-far-agent';

export interface Kind {
  protocol: 'JSONRPC 1.0' | 'HTTP+JSON 1.0' | 'JSONRPC 0.3';
  streams: boolean;
}

interface Ids {
  taskId: string;
  contextId: string;
}

/** Each version's spelling of what the agent publishes. */
const V1 = {
  textOf: (message: sdk.Message) => message.parts[0]?.content?.value,
  task: ({ taskId, contextId }: Ids, known?: sdk.Task) =>
    v1.AgentEvent.task({
      ...sdk.Task.fromJSON({ id: taskId, contextId }),
      ...known,
      status: sdk.TaskStatus.fromJSON({ state: 'TASK_STATE_WORKING' }),
    }),
  status: (ids: Ids, state: string, text?: string) => {
    const message = text && { messageId: randomUUID(), role: 'ROLE_AGENT', parts: [{ text }] };
    const status = { state: `TASK_STATE_${state.toUpperCase().replace('-', '_')}`, message };
    return v1.AgentEvent.statusUpdate(sdk.TaskStatusUpdateEvent.fromJSON({ ...ids, status }));
  },
  chunk: (ids: Ids, text: string, append: boolean) =>
    v1.AgentEvent.artifactUpdate(
      sdk.TaskArtifactUpdateEvent.fromJSON({
        ...ids,
        artifact: { artifactId: 'quote', parts: [{ text }] },
        append,
      }),
    ),
};
const V03 = {
  textOf: ({ parts: [part] }: sdk03.Message) => (part?.kind === 'text' ? part.text : undefined),
  task: ({ taskId, contextId }: Ids, known?: sdk03.Task) => ({
    kind: 'task',
    id: taskId,
    contextId,
    ...known,
    status: { state: 'working' },
  }),
  status: (ids: Ids, state: string, text?: string) => {
    const message = text && {
      kind: 'message',
      messageId: randomUUID(),
      role: 'agent',
      parts: [{ kind: 'text', text }],
    };
    return { kind: 'status-update', ...ids, status: { state, message }, final: true };
  },
  chunk: (ids: Ids, text: string, append: boolean) => ({
    kind: 'artifact-update',
    ...ids,
    artifact: { artifactId: 'quote', parts: [{ kind: 'text', text }] },
    append,
  }),
};

/**
 * It asks "Which currency?" when told "exchange". To anything else it streams "rate for ", waits until that text is
 * released if it begins with "hold", and streams the text.
 */
export async function sdkAgent({ protocol, streams }: Kind) {
  const isV1 = protocol.endsWith('1.0');
  const say: any = isV1 ? V1 : V03;
  const heard: (Ids & { text: string })[] = [];
  const requests: IncomingHttpHeaders[] = [];
  const gates = new Map<string, PromiseWithResolvers<void>>();
  const gate = (text: string) => {
    const own = gates.get(text) ?? Promise.withResolvers();
    gates.set(text, own);
    return own;
  };

  const executor: v1.AgentExecutor = {
    async execute({ taskId, contextId, task, userMessage }, bus) {
      const [ids, text] = [{ taskId, contextId }, say.textOf(userMessage)];
      heard.push({ ...ids, text });
      bus.publish(say.task(ids, task));
      if (text === 'exchange') bus.publish(say.status(ids, 'input-required', 'Which currency?'));
      else if (text === 'fail') bus.publish(say.status(ids, 'failed', 'The market is closed.'));
      else {
        bus.publish(say.chunk(ids, 'rate for ', false));
        if (text.startsWith('hold')) await gate(text).promise;
        bus.publish(say.chunk(ids, text, true));
        bus.publish(say.status(ids, 'completed'));
      }
      bus.finished();
    },
    async cancelTask(taskId: string, bus) {
      const { contextId } = present(
        heard.find((each) => each.taskId === taskId),
        `the task ${taskId}`,
      );
      bus.publish(say.status({ taskId, contextId }, 'canceled'));
      bus.finished();
    },
  };

  const app = express();
  const url = await listen(app);
  const about = {
    name: '환율-에이전트',
    description: 'Quotes exchange rates',
    version: '2.0',
    capabilities: { streaming: streams },
    defaultInputModes: ['text/plain'],
    defaultOutputModes: ['text/plain'],
    skills: [{ id: 'fx', name: 'Rates', description: 'Quotes a rate', tags: ['fx'] }],
  };
  const supportedInterfaces = [
    { url: `${url}/agent`, protocolBinding: protocol.split(' ')[0], protocolVersion: '1.0' },
  ];
  const card: any = isV1
    ? sdk.AgentCard.fromJSON({ ...about, supportedInterfaces })
    : { ...about, protocolVersion: '0.3.0', url: `${url}/agent` };

  const [server, handlers]: any[] = isV1 ? [v1, v1Express] : [v03, v03Express];
  const requestHandler = new server.DefaultRequestHandler(card, new server.InMemoryTaskStore(), executor);
  const handlerOf = protocol.startsWith('HTTP') ? handlers.restHandler : handlers.jsonRpcHandler;
  app.use('/.well-known/agent-card.json', handlers.agentCardHandler({ agentCardProvider: requestHandler }));
  app.use('/agent', ({ headers }, response, next) => {
    requests.push(headers);
    if (headers.authorization === `Bearer ${CREDENTIAL}`) next();
    else response.status(401).end();
  });
  app.use('/agent', handlerOf({ requestHandler, userBuilder: handlers.UserBuilder.noAuthentication }));
  return { url, card, heard, requests, release: (text: string) => gate(text).resolve() };
}
