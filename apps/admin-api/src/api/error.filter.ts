import { isDatabaseOutage } from '@moim/database';
import { ProtocolError, type ProtocolErrorKind } from '@moim/protocol';
import { RegistryError } from '@moim/registry';
import { formatSize, httpStatusOf, log, SETTINGS } from '@moim/service';
import { type ArgumentsHost, Catch, type ExceptionFilter, Inject } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { z } from 'zod';
import type { AdminSettings } from '../settings';
import type { errorSchema } from './responses';

const REGISTRY_STATUSES: Record<RegistryError['kind'], number> = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  'over-quota': 403,
  'not-found': 404,
  conflict: 409,
  'too-large': 413,
};
const PROTOCOL_STATUSES: Partial<Record<ProtocolErrorKind, number>> = {
  'task-not-found': 404,
  'task-not-cancelable': 409,
  'quota-exceeded': 403,
  'rate-limited': 429,
  unavailable: 503,
};

@Catch()
export class ErrorFilter implements ExceptionFilter {
  constructor(@Inject(SETTINGS) private readonly settings: AdminSettings) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    const [status, body] = this.translate(error, reply.request.routeOptions.bodyLimit);
    if (error instanceof ProtocolError && error.details.retryAfterSeconds)
      void reply.header('retry-after', error.details.retryAfterSeconds);
    if (status === 401) void reply.header('www-authenticate', 'Bearer');
    void reply.code(status).send(body);
  }

  private translate(error: unknown, bodyLimit: number): [number, z.output<typeof errorSchema>] {
    if (error instanceof RegistryError) {
      return [REGISTRY_STATUSES[error.kind], { message: error.message, problem: error.problem }];
    }
    if (error instanceof ProtocolError)
      return [PROTOCOL_STATUSES[error.kind] ?? 400, { message: error.message }];

    const status = httpStatusOf(error);
    if (status === 413) {
      const files = formatSize(this.settings.MOIM_MAX_WORKFLOW_SIZE);
      const message = `The request is larger than ${bodyLimit} bytes. A workflow's files may take ${files}.`;
      return [413, { message }];
    }
    if (status !== undefined && status !== 500 && error instanceof Error)
      return [status, { message: error.message }];
    if (isDatabaseOutage(error)) return [503, { message: 'The database does not answer. Try again.' }];
    log.error({ error }, 'a request failed');
    return [
      500,
      { message: "admin-api could not handle the request. Its log has the error's type and place." },
    ];
  }
}
