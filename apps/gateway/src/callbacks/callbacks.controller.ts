import { isUtf8 } from 'node:buffer';
import { essenceOf, parseJson, ProtocolError } from '@moim/protocol';
import { bytesOf, contentTypeOf, SETTINGS } from '@moim/service';
import { type CallbackBody, type CallbackOutcome, Callbacks, RestoreWatch } from '@moim/tasks';
import { Controller, Inject, Param, Post, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { GatewaySettings } from '../settings';

const ANSWERS: Record<CallbackOutcome, [status: number, message: string]> = {
  accepted: [202, 'The callback is stored.'],
  unknown: [404, 'There is no such callback.'],
  used: [409, 'The callback has been answered already. This request has changed nothing.'],
  expired: [410, 'The task no longer waits for this callback. This request has changed nothing.'],
};

function bodyOf(request: FastifyRequest, maxDepth: number): CallbackBody {
  const bytes = bytesOf(request);
  const mediaType = essenceOf(contentTypeOf(request));
  if (bytes.length > 0 && /[/+]json$/.test(mediaType))
    return { json: JSON.stringify(parseJson(bytes, maxDepth)), isBinary: false };
  const isBinary = !isUtf8(bytes);
  return { json: JSON.stringify(bytes.toString(isBinary ? 'base64' : 'utf8')), isBinary };
}

/** Another system answers a durable run here. It needs no key: the URL is the secret. */
@Controller()
export class CallbacksController {
  constructor(
    @Inject(SETTINGS) private readonly settings: GatewaySettings,
    private readonly callbacks: Callbacks,
    private readonly restoreWatch: RestoreWatch,
  ) {}

  @Post('callbacks/:taskId/:callbackToken')
  async accept(
    @Param('taskId') taskId: string,
    @Param('callbackToken') token: string,
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    this.restoreWatch.checkOpen();
    const readBody = () => bodyOf(request, this.settings.MOIM_MAX_JSON_DEPTH);
    const [status, message] = await this.callbacks.accept(taskId, token, readBody).then(
      (outcome) => ANSWERS[outcome],
      (error: unknown): [number, string] => {
        if (error instanceof ProtocolError) return [400, `${error.message} The callback is still open.`];
        throw error;
      },
    );
    await reply.code(status).send({ message });
  }
}
