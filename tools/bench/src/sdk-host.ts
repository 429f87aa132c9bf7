/**
 * The official SDK's own handler as an echo agent, in a process of its own. It goes through the same four events as a
 * task in Moim. With a database URL as its argument it uses the SDK's PostgreSQL store, and else the one in memory.
 */
import { randomUUID } from 'node:crypto';
import type { AddressInfo } from 'node:net';
import { AgentCard, Task, TaskArtifactUpdateEvent, TaskStatusUpdateEvent } from '@a2a-js/sdk';
import { AgentEvent, type AgentExecutor, DefaultRequestHandler, InMemoryTaskStore } from '@a2a-js/sdk/server';
import { DatabaseTaskStore } from '@a2a-js/sdk/server/database';
import { jsonRpcHandler, UserBuilder } from '@a2a-js/sdk/server/express';
import express from 'express';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';

const [connectionString] = process.argv.slice(2);

const echo: AgentExecutor = {
  execute({ taskId, contextId, userMessage }, bus) {
    const ids = { taskId, contextId };
    const content = userMessage.parts[0]?.content;
    if (content?.$case !== 'text') throw new Error('The message has no text to echo.');
    const parts = [{ text: content.value }];
    const report = (state: string, message?: object) =>
      bus.publish(
        AgentEvent.statusUpdate(TaskStatusUpdateEvent.fromJSON({ ...ids, status: { state, message } })),
      );

    const task = Task.fromJSON({ id: taskId, contextId, status: { state: 'TASK_STATE_SUBMITTED' } });
    bus.publish(AgentEvent.task({ ...task, history: [userMessage] }));
    report('TASK_STATE_WORKING');
    const artifact = { artifactId: 'response', name: 'response', parts };
    bus.publish(
      AgentEvent.artifactUpdate(TaskArtifactUpdateEvent.fromJSON({ ...ids, artifact, lastChunk: true })),
    );
    report('TASK_STATE_COMPLETED', { messageId: randomUUID(), role: 'ROLE_AGENT', parts, ...ids });
    bus.finished();
    return Promise.resolve();
  },
  cancelTask: () => Promise.resolve(),
};

const store = connectionString
  ? new DatabaseTaskStore(
      new Kysely({ dialect: new PostgresDialect({ pool: new pg.Pool({ connectionString }) }) }),
    )
  : new InMemoryTaskStore();
const card = AgentCard.fromJSON({
  name: 'echo',
  capabilities: {},
  supportedInterfaces: [{ url: 'http://127.0.0.1/', protocolBinding: 'JSONRPC', protocolVersion: '1.0' }],
});
const requestHandler = new DefaultRequestHandler(card, store, echo);

const server = express()
  .use(jsonRpcHandler({ requestHandler, userBuilder: UserBuilder.noAuthentication }))
  .listen(0, '127.0.0.1', () => process.send?.((server.address() as AddressInfo).port));
process.once('disconnect', () => process.exit());
