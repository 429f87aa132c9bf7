import { parseJson } from '@moim/protocol';
import { RegistryError } from '@moim/registry';
import { bytesOf } from '@moim/service';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';

export const A2A_ROUTE = 'api/admin/a2a';

/** Calls to agents go on to the gateway as they came. A missing body counts as an empty object. */
export function parseJsonBodies(server: FastifyInstance, maxDepth: number): void {
  server.addHook('preValidation', (request, _reply, done) => {
    if (!request.routeOptions.url?.startsWith(`/${A2A_ROUTE}`)) {
      const bytes = bytesOf(request);
      request.body = bytes.length > 0 ? parseJson(bytes, maxDepth) : {};
    }
    done();
  });
}

type Issue = Pick<z.core.$ZodIssue, 'message'> & { path?: readonly (PropertyKey | { key: PropertyKey })[] };

export function invalidRequest([issue]: readonly Issue[]): RegistryError {
  const field = z.core.toDotPath(issue?.path ?? []);
  return new RegistryError(
    'invalid',
    `${field && `${field}: `}${issue?.message ?? 'The request is not valid.'}`,
  );
}

/** A whole number in a query. */
export const queryNumber = (most: number) => z.coerce.number<number>().int().min(0).max(most);

export const idOf = (what: string) => z.uuid(`The id of ${what} is a UUID.`);
