import { Database } from '@moim/database';
import type { Tenant, Workflow } from '@moim/registry';
import { type CallerScope, listConversations, listTasksIn, NO_CUSTOMER } from '@moim/tasks';
import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import { type Actor, tenantsWith } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs, OwnTenant, OwnWorkflow, UnderTenant } from '../access/authorization';
import { idOf, queryNumber } from '../api/requests';
import { Answers } from '../api/responses';
import {
  chatAppSchema,
  conversationSchema,
  newChatAppSchema,
  pageSchema,
  transcriptSchema,
} from './chat.schema';
import { Chats } from './chats';
import { transcriptOf } from './transcripts';

const OPENING_LENGTH = 120;

const AppId = () => Param('appId', { schema: queryNumber() });

type Page = z.output<typeof pageSchema>;

const ownScope = ({ name }: Actor, tenantId: number, workflowId: number): CallerScope => ({
  tenantId,
  workflowId,
  caller: `member:${name}`,
  customerId: NO_CUSTOMER,
});

@Controller('api/admin')
export class ChatController {
  constructor(
    private readonly database: Database,
    private readonly chats: Chats,
  ) {}

  @Get('chat-apps')
  @Needs('a2a_agent:call')
  @Answers("List your tenants' chat apps", z.object({ chatApps: z.array(chatAppSchema) }))
  async listChatApps(@SignedIn() actor: Actor) {
    return { chatApps: await this.chats.list(tenantsWith(actor, 'a2a_agent:call')) };
  }

  @Get('tasks/:taskId/transcript')
  @Needs('a2a_agent:call')
  @Answers('Get a task that you have sent yourself, turn by turn', transcriptSchema)
  getTranscript(
    @SignedIn() actor: Actor,
    @OwnWorkflow() { tenantId, id: workflowId }: Workflow,
    @Param('taskId', { schema: idOf('a task') }) id: string,
  ) {
    return transcriptOf(this.database, actor, ownScope(actor, tenantId, workflowId), id);
  }
}

/** A conversation has no row: it is the member's tasks at the agent that share a `contextId`. */
@UnderTenant('chat-apps')
export class ChatAppsController {
  constructor(
    private readonly database: Database,
    private readonly chats: Chats,
  ) {}

  @Post()
  @Needs('a2a_agent:write')
  @Answers("Connect one of the tenant's agents to a named chat", chatAppSchema, 201)
  createChatApp(
    @SignedIn() actor: Actor,
    @OwnTenant() tenant: Tenant,
    @Body({ schema: newChatAppSchema }) { name, cardId }: z.output<typeof newChatAppSchema>,
  ) {
    return this.chats.create(actor, tenant, name, cardId);
  }

  @Delete(':appId')
  @Needs('a2a_agent:write')
  @Answers('Delete a chat app. Its tasks stay with the agent', chatAppSchema)
  deleteChatApp(@SignedIn() actor: Actor, @OwnTenant() tenant: Tenant, @AppId() id: number) {
    return this.chats.delete(actor, tenant, id);
  }

  @Get(':appId/conversations')
  @Needs('a2a_agent:call')
  @Answers(
    'List your own conversations, newest first',
    z.object({ conversations: z.array(conversationSchema) }),
  )
  async listConversations(
    @SignedIn() actor: Actor,
    @OwnTenant() tenant: Tenant,
    @AppId() id: number,
    @Query({ schema: pageSchema }) page: Page,
  ) {
    const { workflowId, contextPrefix: prefix } = await this.chats.get(tenant, id);
    const scope = ownScope(actor, tenant.id, workflowId);
    const found = await listConversations(this.database.queries, scope, { ...page, prefix });
    return {
      conversations: found.map((each) => ({
        ...each,
        id: each.contextId.slice(prefix.length),
        opening: each.opening.text.slice(0, OPENING_LENGTH).toWellFormed(),
      })),
    };
  }

  @Get(':appId/conversations/:conversationId')
  @Needs('a2a_agent:call')
  @Answers(
    'List the tasks of one of your conversations, newest first',
    z.object({ taskIds: z.array(z.string()) }),
  )
  async listConversationTasks(
    @SignedIn() actor: Actor,
    @OwnTenant() tenant: Tenant,
    @AppId() id: number,
    @Param('conversationId', { schema: idOf('a conversation') }) conversationId: string,
    @Query({ schema: pageSchema }) page: Page,
  ) {
    const { workflowId, contextPrefix } = await this.chats.get(tenant, id);
    const scope = ownScope(actor, tenant.id, workflowId);
    return { taskIds: await listTasksIn(this.database.queries, scope, contextPrefix + conversationId, page) };
  }
}
