import {
  activateExtensions,
  checkMediaTypes,
  type Operation,
  type Outcome,
  type ProtocolError,
  type SendRequest,
} from '@moim/protocol';
import type { Card } from '@moim/registry';
import { SETTINGS } from '@moim/service';
import type { Arrival } from '@moim/tasks';
import { Inject, Injectable } from '@nestjs/common';
import { AccessCheck } from '../access/access-check';
import { type OpenCall, OpenCalls } from '../calls/open-calls';
import { lastSeenOf, arrivalOf } from '../calls/arrival';
import { refusalOf } from '../calls/refusals';
import { Cards } from '../cards/cards';
import { Registry } from '../registry/registry';
import type { GatewaySettings } from '../settings';
import { CallTraces } from '../telemetry/call-traces';
import { factsOf } from '../calls/exchange-facts';
import type { Exchange } from '../calls/exchange';
import { Operations, type Updates } from './operations';
import { PushOperations } from './push-operations';
import { snapshotHistoryFor, tailoringFor } from './readers';
import { streamUpdates } from './streaming';

interface Admitted {
  exchange: Exchange;
  card: Card;
  call: OpenCall;
}

/** Serves every A2A call, whatever its binding: it checks access, performs the operation, and answers. */
@Injectable()
export class A2aCalls {
  constructor(
    @Inject(SETTINGS) private readonly settings: GatewaySettings,
    private readonly registry: Registry,
    private readonly accessCheck: AccessCheck,
    private readonly openCalls: OpenCalls,
    private readonly traces: CallTraces,
    private readonly operations: Operations,
    private readonly pushes: PushOperations,
    private readonly cards: Cards,
  ) {}

  async serve(exchange: Exchange): Promise<void> {
    const { header } = exchange;
    const credentials = this.accessCheck.credentialsOf(header);
    const trace = this.traces.begin(header, credentials, {});
    let refusal: ProtocolError | undefined;
    let call: OpenCall | undefined;
    let streaming = false;
    try {
      const card = await this.registry.card(exchange.cardId(), trace.span);
      trace.checksAccess(card.workflow);
      const principal = await this.accessCheck.admit(card, credentials, () => exchange.address(), trace.span);
      trace.admitted(principal);
      const operation = exchange.operation();
      trace.asks(operation);
      call = this.openCalls.open(principal, trace, exchange.response);
      const result = await this.perform(operation, { exchange, card, call }).finally(() => {
        if (exchange.binding !== 'GRPC') for (const each of trace.answerHeaders) exchange.setHeader(...each);
      });
      if ('task' in result) {
        trace.shows(result.task);
        call.hold(result.task);
      }
      if ('kind' in result) return exchange.answer(result);
      streaming = true;
      const tailor = tailoringFor(exchange, 'request' in operation ? operation.request : undefined);
      await streamUpdates(exchange, call, result, tailor, this.settings.MOIM_SLOW_READER_TIMEOUT);
    } catch (error) {
      refusal = refusalOf(error, trace);
      if (!streaming) exchange.refuse(refusal);
    } finally {
      call?.close();
      trace.span.set(factsOf(exchange, refusal));
      trace.end();
    }
  }

  private async perform(operation: Operation, admitted: Admitted): Promise<Outcome | Updates> {
    const { exchange, card, call } = admitted;
    const { operations } = this;
    switch (operation.name) {
      case 'SendMessage':
        return operations.settle(call, await this.accept(operation.request, admitted), operation.request);
      case 'SendStreamingMessage': {
        operations.requireStreaming(card);
        const followed = await this.accept(operation.request, admitted, lastSeenOf(exchange.header));
        return followed.updates({ awaitAnswer: false, historyLength: snapshotHistoryFor(operation.request) });
      }
      case 'SubscribeToTask':
        operations.requireStreaming(card);
        return operations.subscribe(call, operation.taskId, lastSeenOf(exchange.header));
      case 'GetTask':
      case 'CancelTask': {
        const { task, createdIn } = await operations.get(call, operation);
        exchange.concerns?.(createdIn);
        return operation.name === 'GetTask' ? { kind: 'task', task } : operations.cancel(call, task.id);
      }
      case 'ListTasks':
        return operations.list(call, operation.query);
      case 'GetExtendedAgentCard':
        return { kind: 'card', card: await this.cards.extended(card, exchange) };
      default:
        return this.pushes.perform(operation, card, call.principal.scope, exchange.dialect.name);
    }
  }

  private accept(request: SendRequest, admitted: Admitted, lastSeen?: number) {
    const { exchange, call } = admitted;
    const arrival: Arrival = { ...arrivalOf(call, exchange.header, exchange.dialect.name), lastSeen };
    try {
      arrival.extensions = this.negotiate(request, admitted);
    } catch (refusal) {
      return this.operations.refuseUnlessRepeat(refusal, call, request, arrival);
    }
    return this.operations.accept(call, request, arrival);
  }

  /** Throws unless the card allows the message. Returns the extensions that it activates, if any. */
  private negotiate(request: SendRequest, { exchange, card }: Admitted): string[] | undefined {
    checkMediaTypes(card.profile, request.message.parts);
    if (request.push) this.pushes.check(card, request.push);
    // A2A 0.3 spells the header with a prefix.
    const name = exchange.header('x-a2a-extensions') ? 'x-a2a-extensions' : 'a2a-extensions';
    const activated = activateExtensions(card.profile, exchange.header(name), request);
    if (activated.length === 0) return undefined;
    exchange.setHeader(name, activated.join(', '));
    return activated;
  }
}
