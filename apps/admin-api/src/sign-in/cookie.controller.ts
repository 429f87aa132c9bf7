import { Database } from '@moim/database';
import { refusal } from '@moim/registry';
import { bearerOf } from '@moim/service';
import { Controller, Delete, Put, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs } from '../access/authorization';
import { SessionCookie } from '../access/session-cookie';
import { Answers } from '../api/responses';
import { record } from '../audit/audit-log';
import { deleteSessions, isSecretOf } from '../access/store/sessions';

const nameSchema = z.object({ name: z.string() });

@Controller('api/admin/me/cookie')
export class CookieController {
  constructor(
    private readonly database: Database,
    private readonly cookie: SessionCookie,
  ) {}

  @Put()
  @Needs('signed-in')
  @Answers("Put the bearer's session into the console's cookie", nameSchema)
  keepCookie(@SignedIn() actor: Actor, @Res({ passthrough: true }) reply: FastifyReply) {
    const token = bearerOf(reply.request) ?? '';
    if (!isSecretOf('session', token)) throw refusal('cookie-needs-session');
    this.cookie.write(reply, token);
    return actor;
  }

  @Delete()
  @Needs('signed-in')
  @Answers("End the session in the console's cookie", nameSchema)
  async dropCookie(@SignedIn() actor: Actor, @Res({ passthrough: true }) reply: FastifyReply) {
    const { credential: session, memberId, name } = actor;
    if (session === null || bearerOf(reply.request) !== undefined) throw refusal('no-cookie');
    await this.database.transaction(async (transaction) => {
      await deleteSessions(transaction, memberId, { only: session });
      await record(transaction, actor, { action: 'session.revoke', target: name, details: { session } });
    });
    this.cookie.write(reply, '');
    return actor;
  }
}
