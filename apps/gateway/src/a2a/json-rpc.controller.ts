import { Dialects, type Operation } from '@moim/protocol';
import { bearerOf, headerOf, Passes, SETTINGS } from '@moim/service';
import type { Origin } from '@moim/tasks';
import { ATTRIBUTES, markFailed, startSpan, traceContextOf } from '@moim/telemetry';
import { Controller, Inject, Param, Post, Req, Res } from '@nestjs/common';
import { type Span, SpanKind } from '@opentelemetry/api';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { KeyCheck } from '../access/key-check';
import type { GatewaySettings } from '../settings';
import { sendEventStream } from './event-stream';
import { Exchange, refusalOf } from './exchange';
import { type OpenCall, OpenCalls } from './open-calls';
import { Operations } from './operations';

/** JSON-RPC in every dialect. It checks the key, translates the call to an operation, and the answer back. */
@Controller(['a2a', 'api/admin/a2a'])
export class JsonRpcController {
  constructor(
    @Inject(SETTINGS) private readonly settings: GatewaySettings,
    private readonly dialects: Dialects,
    private readonly keyCheck: KeyCheck,
    private readonly openCalls: OpenCalls,
    private readonly operations: Operations,
    private readonly passes: Passes,
  ) {}

  @Post([':card', ':card/stream'])
  async call(@Param('card') cardId: string, @Req() request: FastifyRequest, @Res() reply: FastifyReply) {
    const exchange = new Exchange(request, reply, this.dialects, this.settings.MOIM_MAX_JSON_DEPTH);
    let span: Span | undefined;
    let call: OpenCall | undefined;
    try {
      const access = await this.keyCheck.admit(cardId, bearerOf(request), () => request.ip);
      const operation = exchange.operation();
      span = startSpan(operation.name, SpanKind.SERVER, request.headers, {
        [ATTRIBUTES.method]: operation.name,
        [ATTRIBUTES.dialect]: exchange.dialect.name,
      });
      call = this.openCalls.open(access, reply.raw);
      await this.perform(operation, exchange, call, span);
    } catch (error) {
      const refusal = refusalOf(error);
      if (span) markFailed(span, refusal.kind);
      if (!reply.sent) exchange.refuse(refusal);
    } finally {
      call?.close();
      // An answer that nobody reads must not stay in memory.
      if (!reply.raw.writableFinished) reply.raw.setTimeout(this.settings.MOIM_SLOW_READER_TIMEOUT);
      if (call?.taskId) span?.setAttribute(ATTRIBUTES.taskId, call.taskId);
      span?.end();
    }
  }

  private async perform(operation: Operation, exchange: Exchange, call: OpenCall, span: Span): Promise<void> {
    const { operations, settings } = this;
    switch (operation.name) {
      case 'SendMessage': {
        const result = await operations.send(call, operation.request, this.originOf(exchange, span));
        return exchange.answer(exchange.dialect.sendResult(result));
      }
      case 'SendStreamingMessage': {
        const updates = await operations.stream(call, operation.request, this.originOf(exchange, span));
        return sendEventStream(exchange, call, updates, settings);
      }
      case 'SubscribeToTask':
        return sendEventStream(exchange, call, await operations.subscribe(call, operation.taskId), settings);
      case 'GetTask':
      case 'CancelTask': {
        const found = await operations.get(call, operation);
        exchange.concerns(found.createdIn);
        const task =
          operation.name === 'GetTask' ? found.task : await operations.cancel(call, operation.taskId);
        return exchange.answer(exchange.dialect.task(task));
      }
    }
  }

  private originOf({ request, dialect }: Exchange, span: Span): Origin {
    return {
      dialect: dialect.name,
      trace: traceContextOf(span),
      idempotencyKey: headerOf(request, 'idempotency-key'),
      parentTaskId: this.passes.read('turn', headerOf(request, 'moim-turn') ?? ''),
    };
  }
}
