import { SETTINGS } from '@moim/service';
import { Body, Controller, Get, Inject, Ip, Post, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { Authentication, SignedIn } from '../access/authentication';
import { Needs } from '../access/authorization';
import { Answers, timestamp } from '../api/responses';
import { memberName } from '../access/store/accounts';
import type { AdminSettings } from '../settings';
import { KnownDevices } from './known-devices';
import { Links } from './links';
import { givenPassword, newPassword } from './passwords';
import { SignIn } from './sign-in';

const loginSchema = z.strictObject({ name: memberName, password: givenPassword });
const code = z
  .string()
  .max(2048)
  .transform((text) => text.trim().replace(/^.*#\w+=/, ''))
  .describe('The code, or the whole link that ends with it');

const invitationSchema = z.strictObject({ code, password: newPassword });
const codeSchema = invitationSchema.pick({ code: true });
const setupSchema = z.strictObject({ name: memberName, password: newPassword });

export const newSessionSchema = z.object({
  id: z.string(),
  name: z.string(),
  token: z.string().describe('Send it as a bearer token'),
  expiresAt: timestamp,
});

const linkSchema = z.object({
  code: z.string(),
  path: z.string().describe("The console's page that spends the code"),
  expiresAt: timestamp,
});

@Controller('api/admin')
export class SignInController {
  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly authentication: Authentication,
    private readonly signIn: SignIn,
    private readonly links: Links,
    private readonly devices: KnownDevices,
  ) {}

  @Get('login')
  @Needs('none')
  @Answers(
    'Learn whether there is an identity provider to sign in through, and whether you are signed in',
    z.object({
      oidc: z.boolean(),
      device: z.boolean().describe('Whether the device flow is allowed'),
      signedIn: z.boolean(),
    }),
  )
  async getLoginMethods(@Req() request: FastifyRequest) {
    const signedIn = (await this.authentication.identify(request)) !== undefined;
    const { MOIM_OIDC_ISSUER, MOIM_DEVICE_SIGN_IN } = this.settings;
    return { oidc: MOIM_OIDC_ISSUER !== undefined, device: MOIM_DEVICE_SIGN_IN, signedIn };
  }

  @Post('login')
  @Needs('none')
  @Answers('Sign in with a password', newSessionSchema)
  async logIn(
    @Body({ schema: loginSchema }) { name, password }: z.output<typeof loginSchema>,
    @Ip() address: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const known = await this.devices.recognize(reply.request, name);
    const session = await this.signIn.withPassword(name, password, { address, known });
    await this.devices.remember(reply, session.name);
    return session;
  }

  @Post('login/invitation')
  @Needs('none')
  @Answers('Choose a password with an invitation, and sign in', newSessionSchema)
  async acceptInvitation(
    @Body({ schema: invitationSchema }) body: z.output<typeof invitationSchema>,
    @Ip() address: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const session = await this.signIn.withInvitation(body.code, body.password, address);
    await this.devices.remember(reply, session.name);
    return session;
  }

  @Post('login/link')
  @Needs('none')
  @Answers("Sign in with a link's code", newSessionSchema)
  followLink(@Body({ schema: codeSchema }) { code }: z.output<typeof codeSchema>, @Ip() address: string) {
    return this.links.spend(code, address);
  }

  @Post('sign-in-links')
  @Needs('administrator')
  @Answers(
    'With the admin token, make a link that signs a browser in once. Any earlier link stops working',
    linkSchema,
    201,
  )
  createLink(@SignedIn() actor: Actor) {
    return this.links.create(actor);
  }

  @Post('setup')
  @Needs('administrator')
  @Answers('Create the first administrator, with the admin token', newSessionSchema, 201)
  async setUp(
    @SignedIn() actor: Actor,
    @Body({ schema: setupSchema }) { name, password }: z.output<typeof setupSchema>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const session = await this.signIn.setUp(actor, name, password);
    await this.devices.remember(reply, session.name);
    return session;
  }
}
