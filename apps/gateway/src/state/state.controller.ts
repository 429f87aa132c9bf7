import { Database } from '@moim/database';
import { invalidField, ProtocolError } from '@moim/protocol';
import { headerOf, Passes } from '@moim/service';
import { beginReadingState, readStateItems } from '@moim/tasks';
import { Controller, Get, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { MemoryBudget } from '../content/memory-budget';

const PAGE_BYTES = 1024 * 1024;

/** A hosted agent reads its conversation's state here. That can be large, and so does not pass through a worker. */
@Controller()
export class StateController {
  constructor(
    private readonly database: Database,
    private readonly passes: Passes,
    private readonly budget: MemoryBudget,
  ) {}

  @Get('sandbox/state')
  async read(@Query('after') after: unknown, @Res() reply: FastifyReply): Promise<void> {
    const taskId = this.passes.read('state', headerOf(reply.request, 'moim-state') ?? '');
    const view = taskId && (await beginReadingState(this.database, taskId));
    if (!view)
      throw new ProtocolError('unauthenticated', 'This route is for a hosted agent, while its task runs.');
    if (typeof after !== 'string' || !/^\d{1,18}$/.test(after))
      throw invalidField('after', "expected an item's id");

    const { conversationId, workflowId, version } = view;
    const page = await readStateItems(this.database, conversationId, {
      after,
      version,
      mostBytes: PAGE_BYTES,
    });
    const body = JSON.stringify({ items: page.items, next: page.next });
    this.budget.take(reply.raw, workflowId, body.length);
    await reply.header('cache-control', 'no-store').type('application/json').send(body);
  }
}
