import { Database } from '@moim/database';
import { type Grant, GRANT_OBSTACLES, GRANT_STATES, listGrants } from '@moim/registry';
import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { z } from 'zod';
import { type Actor, tenantsWith } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs } from '../access/authorization';
import { idOf } from '../api/requests';
import { Answers, timestamp } from '../api/responses';
import { calleeOf, callerOf, Grants } from './grants';

const grantSchema = z.object({
  id: z.string(),
  caller: z.string(),
  callee: z.string(),
  state: z.enum(GRANT_STATES),
  delivered: z
    .boolean()
    .describe("False while the caller's sandbox has yet to be replaced by one with its current keys"),
  obstacle: z
    .enum(GRANT_OBSTACLES)
    .nullable()
    .describe(
      'Why no call gets through: no revision that serves names the agent, or the agent that was granted is stopped or gone',
    ),
  version: z.int(),
  requestedAt: timestamp,
  decidedAt: timestamp.nullable(),
});

const decisionSchema = z.strictObject({
  version: z.int32().optional().describe('As you have seen it. If it has changed since, the answer is 409'),
});
type Decision = z.output<typeof decisionSchema>;

const GrantId = () => Param('grantId', { schema: idOf('a grant') });

const view = (grant: Grant) => ({ ...grant, caller: callerOf(grant), callee: calleeOf(grant) });

@Controller('api/admin/grants')
export class GrantsController {
  constructor(
    private readonly database: Database,
    private readonly grants: Grants,
  ) {}

  @Get()
  @Needs('grant:read')
  @Answers(
    'List the grants that your tenants have asked for, or been asked for',
    z.object({ grants: z.array(grantSchema) }),
  )
  async listGrants(@SignedIn() actor: Actor) {
    return { grants: (await listGrants(this.database.queries, tenantsWith(actor, 'grant:read'))).map(view) };
  }

  @Post(':grantId/approve')
  @Needs('grant:write')
  @Answers("Let the caller call your tenant's agent", grantSchema)
  async approveGrant(
    @SignedIn() actor: Actor,
    @GrantId() id: string,
    @Body({ schema: decisionSchema }) { version }: Decision,
  ) {
    return view(await this.grants.approve(actor, id, version));
  }

  @Post(':grantId/revoke')
  @Needs('grant:write')
  @Answers('Refuse a request, or end a grant on every gateway', grantSchema)
  async revokeGrant(
    @SignedIn() actor: Actor,
    @GrantId() id: string,
    @Body({ schema: decisionSchema }) { version }: Decision,
  ) {
    return view(await this.grants.revoke(actor, id, version));
  }

  @Post(':grantId/rotate')
  @Needs('grant:write')
  @Answers('Give the caller new keys, without interrupting it', grantSchema)
  async rotateGrant(@SignedIn() actor: Actor, @GrantId() id: string) {
    return view(await this.grants.rotate(actor, id));
  }
}
