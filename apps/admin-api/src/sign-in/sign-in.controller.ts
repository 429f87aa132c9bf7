import { SETTINGS } from '@moim/service';
import { Body, Controller, Get, Inject, Ip, Post } from '@nestjs/common';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs } from '../access/authorization';
import { Answers, timestamp } from '../api/responses';
import { memberName } from '../members/accounts';
import type { AdminSettings } from '../settings';
import { givenPassword, newPassword } from './passwords';
import { SignIn } from './sign-in';

const loginSchema = z.strictObject({ name: memberName, password: givenPassword });
const invitationSchema = z.strictObject({ code: z.string().trim().max(128), password: newPassword });
const setupSchema = z.strictObject({ name: memberName, password: newPassword });

export const newSessionSchema = z.object({
  id: z.string(),
  name: z.string(),
  token: z.string().describe('Send it as a bearer token'),
  expiresAt: timestamp,
});

@Controller('api/admin')
export class SignInController {
  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly signIn: SignIn,
  ) {}

  @Get('login')
  @Needs('none')
  @Answers('Learn whether there is an identity provider to sign in through', z.object({ oidc: z.boolean() }))
  getLoginMethods() {
    return { oidc: this.settings.MOIM_OIDC_ISSUER !== undefined };
  }

  @Post('login')
  @Needs('none')
  @Answers('Sign in with a password', newSessionSchema)
  logIn(
    @Body({ schema: loginSchema }) { name, password }: z.output<typeof loginSchema>,
    @Ip() address: string,
  ) {
    return this.signIn.withPassword(name, password, address);
  }

  @Post('login/invitation')
  @Needs('none')
  @Answers('Choose a password with an invitation, and sign in', newSessionSchema)
  acceptInvitation(
    @Body({ schema: invitationSchema }) body: z.output<typeof invitationSchema>,
    @Ip() address: string,
  ) {
    return this.signIn.withInvitation(body.code, body.password, address);
  }

  @Post('setup')
  @Needs('administrator')
  @Answers('Create the first administrator, with the admin token', newSessionSchema, 201)
  setUp(
    @SignedIn() actor: Actor,
    @Body({ schema: setupSchema }) { name, password }: z.output<typeof setupSchema>,
  ) {
    return this.signIn.setUp(actor, name, password);
  }
}
