import { Database } from '@moim/database';
import { refusal, registryName } from '@moim/registry';
import { Body, Controller, Delete, Get, Param, Post, Put, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { type Actor, tenantNamed } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs } from '../access/authorization';
import { permissionSchema } from '../access/permissions';
import { idOf } from '../api/requests';
import { Answers, timestamp } from '../api/responses';
import { record } from '../audit/audit-log';
import { removeRole } from '../members/roles';
import { lockMembers } from '../access/store/accounts';
import { deleteApprovedSessions, deleteSessions, listSessions } from '../access/store/sessions';
import { KnownDevices } from './known-devices';
import { givenPassword, newPassword } from './passwords';
import { SignIn } from './sign-in';

const meSchema = z.object({
  name: z.string(),
  member: z.boolean().describe('False for a token, and for a browser that a link has signed in'),
  administrator: z.boolean(),
  tenants: z.array(z.object({ id: z.int(), name: z.string(), permissions: z.array(permissionSchema) })),
  groupsProblem: z.string().optional().describe('Why you may lack the roles of some of your groups'),
});

const sessionSchema = z.object({
  id: z.string(),
  address: z.string(),
  current: z.boolean(),
  createdAt: timestamp,
  expiresAt: timestamp,
});

const passwordSchema = z.strictObject({ current: givenPassword, password: newPassword });
const leaveSchema = z.strictObject({ tenant: registryName });
const revokedSchema = z.object({ revoked: z.int().describe('How many sessions have ended') });

function memberIdOf({ memberId }: Actor): number {
  if (memberId === null) throw refusal('token-has-no-account');
  return memberId;
}

@Controller('api/admin/me')
export class MeController {
  constructor(
    private readonly database: Database,
    private readonly signIn: SignIn,
    private readonly devices: KnownDevices,
  ) {}

  @Get()
  @Needs('signed-in')
  @Answers('Get who you are, and what you may do', meSchema)
  getMe(@SignedIn() actor: Actor) {
    return { ...actor, member: actor.memberId !== null };
  }

  @Put('password')
  @Needs('signed-in')
  @Answers('Change your password, and end your other sessions', revokedSchema)
  async changePassword(
    @SignedIn() actor: Actor,
    @Body({ schema: passwordSchema }) body: z.output<typeof passwordSchema>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const revoked = await this.signIn.changePassword(actor, memberIdOf(actor), body.current, body.password);
    await this.devices.remember(reply, actor.name);
    return { revoked };
  }

  @Post('leave')
  @Needs('signed-in')
  @Answers('Give up your own role in a tenant', leaveSchema)
  async leaveTenant(
    @SignedIn() actor: Actor,
    @Body({ schema: leaveSchema }) body: z.output<typeof leaveSchema>,
  ) {
    const tenant = tenantNamed(actor, body.tenant);
    await this.database.transaction((transaction) =>
      removeRole(transaction, actor, tenant, `member:${actor.name}`),
    );
    return body;
  }

  @Get('sessions')
  @Needs('signed-in')
  @Answers('List your sessions', z.object({ sessions: z.array(sessionSchema) }))
  async listSessions(@SignedIn() actor: Actor) {
    const sessions = await listSessions(this.database.queries, memberIdOf(actor));
    return {
      sessions: sessions.map((session) => ({ ...session, current: session.id === actor.credential })),
    };
  }

  @Delete('sessions/:sessionId')
  @Needs('signed-in')
  @Answers('End one of your sessions', revokedSchema)
  revokeSession(@SignedIn() actor: Actor, @Param('sessionId', { schema: idOf('a session') }) id: string) {
    return this.database.transaction(async (transaction) => {
      const memberId = memberIdOf(actor);
      // A device's session is opened under this lock, so none escapes.
      await lockMembers(transaction);
      if ((await deleteSessions(transaction, memberId, { only: id })) === 0) throw refusal('no-session');
      const approved = await deleteApprovedSessions(transaction, memberId, id);
      await record(transaction, actor, {
        action: 'session.revoke',
        target: actor.name,
        details: { session: id, ...(approved.length > 0 && { approved }) },
      });
      return { revoked: 1 + approved.length };
    });
  }
}
