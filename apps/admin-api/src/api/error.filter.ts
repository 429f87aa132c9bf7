import { REFUSALS } from '@moim/admin-client';
import { isDatabaseOutage } from '@moim/database';
import { ProtocolError, type ProtocolErrorKind } from '@moim/protocol';
import { refusal, RegistryError } from '@moim/registry';
import { formatSize, httpStatusOf, log, SETTINGS } from '@moim/service';
import { refusalOfBlob } from '@moim/tasks';
import { type ArgumentsHost, Catch, type ExceptionFilter, Inject } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { type AdminSettings, inlineLimitOf } from '../settings';
import { prefixOf } from './path-prefix';
import { type errorSchema, queryOfRefusal } from './responses';

const PROTOCOL_STATUSES: Partial<Record<ProtocolErrorKind, number>> = {
  'task-not-found': 404,
  'task-not-cancelable': 409,
  'too-large': 413,
  'quota-exceeded': 403,
  'rate-limited': 429,
  unavailable: 503,
};

type Answer = [status: number, body: z.output<typeof errorSchema>];

const answerOf = ({ reason, message, details }: RegistryError): Answer => [
  REFUSALS[reason.code][0],
  { message, ...reason, field: reason.field === '' ? undefined : reason.field, problem: details.problem },
];

/** For a refusal that was worded elsewhere. */
const withCause = (status: number, code: string, { message }: Error): Answer => [
  status,
  { message, code, values: { cause: message } },
];

/** A person is looking at these routes' answers, so a refusal goes to the sign-in page. */
const isInSingleSignOn = ({ url, headers }: FastifyRequest): boolean =>
  url.startsWith('/api/admin/oidc/') && headers.accept?.includes('text/html') === true;

@Catch()
export class ErrorFilter implements ExceptionFilter {
  constructor(@Inject(SETTINGS) private readonly settings: AdminSettings) {}

  catch(thrown: unknown, host: ArgumentsHost): void {
    const error = refusalOfBlob(thrown);
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    const [status, body] = this.translate(error, reply.request.routeOptions.bodyLimit);
    if (isInSingleSignOn(reply.request))
      return void reply.redirect(`${prefixOf(this.settings)}/sign-in?${queryOfRefusal(body)}`, 302);
    if ((error instanceof ProtocolError || error instanceof RegistryError) && error.details.retryAfterSeconds)
      void reply.header('retry-after', error.details.retryAfterSeconds);
    if (status === 401) void reply.header('www-authenticate', 'Bearer');
    void reply.code(status).send(body);
  }

  private translate(error: unknown, bodyLimit: number): Answer {
    if (error instanceof RegistryError) return answerOf(error);
    if (error instanceof ProtocolError)
      return withCause(PROTOCOL_STATUSES[error.kind] ?? 400, error.kind, error);

    const status = httpStatusOf(error);
    if (status === 404) return answerOf(refusal('no-route'));
    if (status === 413) {
      const files = formatSize(inlineLimitOf(this.settings));
      return answerOf(refusal('request-too-large', { bytes: bodyLimit, files }));
    }
    if (status !== undefined && status !== 500 && error instanceof Error)
      return withCause(status, 'invalid', error);
    if (isDatabaseOutage(error)) return answerOf(refusal('database-down'));
    log.error({ error }, 'a request failed');
    return answerOf(refusal('internal'));
  }
}
