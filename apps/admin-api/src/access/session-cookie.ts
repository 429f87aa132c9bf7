import { headerOf, Passes } from '@moim/service';
import { Injectable } from '@nestjs/common';
import { parseCookie, stringifySetCookie } from 'cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** No page of another origin can send it, because admin-api allows no cross-origin request. */
const CONSOLE_HEADER = 'moim-console';

/** Where a browser keeps its session, out of reach of scripts. */
@Injectable()
export class SessionCookie {
  /** Browsers share cookies between a host's ports, where each may have a Moim of its own. */
  private readonly name: string;

  constructor(passes: Passes) {
    this.name = `moim_session_${passes.pseudonym('cookie').slice(0, 8)}`;
  }

  /** It counts only on a request that the console's own scripts have made. */
  read(request: FastifyRequest): string | undefined {
    const site = headerOf(request, 'sec-fetch-site') ?? 'same-origin';
    if (site !== 'same-origin' || headerOf(request, CONSOLE_HEADER) === undefined) return undefined;
    return parseCookie(request.headers.cookie ?? '')[this.name];
  }

  /** An empty token removes it. Otherwise it lasts until the browser closes. */
  write(reply: FastifyReply, token: string): void {
    const { protocol, headers } = reply.request;
    const cookie = stringifySetCookie({
      name: this.name,
      value: token,
      path: '/api/admin',
      httpOnly: true,
      sameSite: 'strict',
      secure: protocol === 'https' || headers.origin?.startsWith('https:'),
      maxAge: token ? undefined : 0,
    });
    void reply.header('set-cookie', cookie);
  }
}
