/**
 * Lets a page read an answer. The headers go on the raw response, so that they are also sent with a stream or a file,
 * which bypass Fastify. `Access-Control-Allow-Credentials` is never sent: no cookie counts at the gateway.
 */
import type { FastifyReply } from 'fastify';

const readersOfRefusals = new WeakMap<FastifyReply, string>();

export function shareAnswer({ raw }: FastifyReply, origin: string): void {
  raw.setHeader('access-control-allow-origin', origin);
  raw.setHeader('access-control-expose-headers', '*');
}

/** The page may read the answer only if that turns out to be a refusal. */
export function shareIfRefused(reply: FastifyReply, origin: string): void {
  readersOfRefusals.set(reply, origin);
}

/** Called for every refusal. */
export function shareRefusal(reply: FastifyReply): void {
  const origin = readersOfRefusals.get(reply);
  if (origin !== undefined) shareAnswer(reply, origin);
}
