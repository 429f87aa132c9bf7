import { stringifySetCookie } from 'cookie';
import type { FastifyReply } from 'fastify';

interface Cookie {
  name: string;
  value: string;
  path: string;
  /** In seconds. Without it, the cookie lasts until the browser closes. */
  maxAge?: number;
}

/** No script can read the cookie, and no other site can make a browser send it. */
export function setCookie(reply: FastifyReply, cookie: Cookie): void {
  const { protocol, headers } = reply.request;
  const secure = protocol === 'https' || headers.origin?.startsWith('https:');
  void reply.header(
    'set-cookie',
    stringifySetCookie({ ...cookie, httpOnly: true, sameSite: 'strict', secure }),
  );
}
