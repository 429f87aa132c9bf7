import { applyDecorators, Body, Controller, Get, Ip, Post, Query, Redirect, Req } from '@nestjs/common';
import { ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Needs } from '../access/authorization';
import { queryOf } from '../api/requests';
import { Answers } from '../api/responses';
import { Oidc } from './oidc';
import { newSessionSchema } from './sign-in.controller';

const beginSchema = z.object({
  returnTo: z
    .url({ protocol: /^https?$/ })
    .max(512)
    .describe('It gets a `code` or an `error` in its query'),
  challenge: z
    .string()
    .regex(/^[\w-]{43}$/)
    .describe("The SHA-256 of the program's verifier, in base64url"),
});

const finishSchema = z.strictObject({ code: z.string().max(128), verifier: z.string().min(43).max(128) });

const Redirects = (summary: string) =>
  applyDecorators(
    Redirect(),
    ApiOperation({ summary }),
    ApiResponse({ status: 302, description: 'The next place' }),
  );

@Controller('api/admin/oidc')
export class OidcController {
  constructor(private readonly oidc: Oidc) {}

  @Get('begin')
  @Needs('none')
  @Redirects('Send a browser to the identity provider')
  async beginOidc(@Query({ schema: beginSchema }) { returnTo, challenge }: z.output<typeof beginSchema>) {
    return { url: await this.oidc.begin(returnTo, challenge) };
  }

  @Get('callback')
  @Needs('none')
  @Redirects('Where the identity provider sends the browser back')
  async resumeOidc(@Req() request: FastifyRequest) {
    return { url: await this.oidc.resume(queryOf(request), request.ip) };
  }

  @Post('finish')
  @Needs('none')
  @Answers('Trade the code for a session', newSessionSchema)
  finishOidc(
    @Body({ schema: finishSchema }) { code, verifier }: z.output<typeof finishSchema>,
    @Ip() address: string,
  ) {
    return this.oidc.finish(code, verifier, address);
  }
}
