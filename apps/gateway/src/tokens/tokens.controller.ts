import { invalidField, parseJson, ProtocolError } from '@moim/protocol';
import { audienceName, TokenRefusal } from '@moim/registry';
import { bytesOf, headerOf, Passes, SETTINGS } from '@moim/service';
import { count } from '@moim/telemetry';
import { Controller, Inject, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { GatewaySettings } from '../settings';
import { StepTokens } from './step-tokens';

const requestSchema = z.object({ audience: audienceName });

const errorTypeOf = (error: unknown) =>
  error instanceof ProtocolError && error.kind === 'rate-limited' ? '429' : '500';

@Controller()
export class TokensController {
  constructor(
    @Inject(SETTINGS) private readonly settings: GatewaySettings,
    private readonly passes: Passes,
    private readonly tokens: StepTokens,
  ) {}

  /** For `moim.token`. An external agent holds a pass too, and gets only the token that it is registered for. */
  @Post('sandbox/tokens')
  async issue(@Res() reply: FastifyReply) {
    const { request } = reply;
    const pass = this.passes.readTurn(headerOf(request, 'moim-turn') ?? '');
    if (!pass || pass.isExternal)
      throw new ProtocolError('unauthenticated', 'This route is for a running step, through moim.token.');
    const body = parseJson(bytesOf(request), this.settings.MOIM_MAX_JSON_DEPTH);
    const audience = requestSchema.safeParse(body).data?.audience;
    if (!audience) throw invalidField('audience', 'expected up to 1024 characters of ASCII, without spaces');
    const workflow = pass.chain.at(-1);
    try {
      const token = await this.tokens.issue(pass, audience);
      count('tokens', { workflow });
      void reply.code(200).header('cache-control', 'no-store').send({ token });
    } catch (error) {
      count('tokens', { workflow, errorType: error instanceof TokenRefusal ? '403' : errorTypeOf(error) });
      if (!(error instanceof TokenRefusal)) throw error;
      void reply.code(403).send({ message: error.message, reason: error.reason });
    }
  }
}
