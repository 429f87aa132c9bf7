import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs } from '../access/authorization';
import { idOf } from '../api/requests';
import { Answers } from '../api/responses';
import { ApprovalInbox } from './approval-inbox';
import { approvalSchema, inboxFilterSchema, listedApprovalSchema, verdictSchema } from './approvals.schema';

const ApprovalId = () => Param('approvalId', { schema: idOf('a request for approval') });

/** No permission opens these. A request itself names who may see and decide it. */
@Controller('api/admin/approvals')
export class ApprovalsController {
  constructor(private readonly inbox: ApprovalInbox) {}

  @Get()
  @Needs('signed-in')
  @Answers(
    'List the requests for approval that name you or a group of yours',
    z.object({ approvals: z.array(listedApprovalSchema) }),
  )
  async listApprovals(
    @SignedIn() actor: Actor,
    @Query({ schema: inboxFilterSchema }) filter: z.output<typeof inboxFilterSchema>,
  ) {
    return { approvals: await this.inbox.list(actor, filter) };
  }

  @Get(':approvalId')
  @Needs('signed-in')
  @Answers('Get such a request with its details and its digest. Each read is audited', approvalSchema)
  getApproval(@SignedIn() actor: Actor, @ApprovalId() id: string) {
    return this.inbox.show(actor, id);
  }

  @Post(':approvalId/decisions')
  @Needs('signed-in')
  @Answers('Approve or refuse it', listedApprovalSchema)
  decideApproval(
    @SignedIn() actor: Actor,
    @ApprovalId() id: string,
    @Body({ schema: verdictSchema }) verdict: z.output<typeof verdictSchema>,
  ) {
    return this.inbox.decide(actor, id, verdict);
  }
}
