import { expecting, reasonOfIssue } from '@moim/admin-client';
import { parseJson } from '@moim/protocol';
import { RegistryError } from '@moim/registry';
import { bytesOf, STREAMS_BODY } from '@moim/service';
import { PACKS_ROUTE } from '@moim/telemetry';
import { applyDecorators } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';

export const A2A_ROUTE = 'api/admin/a2a';

export const OTLP_ROUTE = '/v1/traces';
export const SPAN_ROUTES = [OTLP_ROUTE, PACKS_ROUTE];
export const SPAN_BYTES = 8 * 1024 * 1024;

/** Calls to agents go on to the gateway as they came, and spans are read in their turn. A missing body counts as an empty object. */
export function parseJsonBodies(server: FastifyInstance, maxDepth: number): void {
  server.addHook('preValidation', (request, _reply, done) => {
    const route = request.routeOptions.url ?? '';
    if (!route.startsWith(`/${A2A_ROUTE}`) && !SPAN_ROUTES.includes(route)) {
      const bytes = bytesOf(request);
      request.body = bytes.length > 0 ? parseJson(bytes, maxDepth) : {};
    }
    done();
  });
}

/** For a route whose body is a file, which it streams. */
export const TakesBytes = () =>
  applyDecorators(
    RouteConfig(STREAMS_BODY),
    ApiConsumes('application/octet-stream'),
    ApiBody({ schema: { type: 'string', format: 'binary' } }),
  );

/** Nest types them as any Standard Schema's issues, but every schema here is zod's. */
export function invalidRequest(issues: readonly object[]): RegistryError {
  const [issue] = issues as [z.core.$ZodIssue];
  return new RegistryError(reasonOfIssue(issue)).at(z.core.toDotPath(issue.path));
}

/** A whole number in a query. */
export const queryNumber = (most = 2 ** 31 - 1) => z.coerce.number<number>().int().min(0).max(most);

/** As it was sent, with its question mark. */
export const queryOf = ({ url }: FastifyRequest): string => /\?.*/.exec(url)?.[0] ?? '';

/** For a value in the path, whose refusal would otherwise not say what it is about. */
export const named = <Value>(name: string, schema: z.ZodType<Value, string>) =>
  z.string().transform((text, context) => {
    const { data, error } = schema.safeParse(text);
    for (const { message } of error?.issues ?? [])
      context.addIssue({ code: 'custom', path: [name], message });
    return data ?? z.NEVER;
  });

export const idOf = (what: string) => z.uuid(`The id of ${what} is a UUID.`).toLowerCase();

/** A bare name is a key's caller. */
export const callerName = () =>
  printable(512).transform((name) =>
    /^(key|workflow|member|schedule|issuer):/.test(name) ? name : `key:${name}`,
  );

export const printable = (most: number) =>
  z
    .string()
    .regex(new RegExp(`^\\P{C}{1,${most}}$`, 'u'), expecting('not-printable', { most }))
    .normalize();

export const moment = z.iso.datetime({ offset: true }).transform((text) => new Date(text));
export const futureMoment = moment.refine((date) => date.getTime() > Date.now(), expecting('in-the-past'));

export const basedOn = z
  .int32()
  .min(0)
  .default(0)
  .describe(
    'The version that you have seen, or 0 for something new. If it has changed since, the answer is 409',
  );
