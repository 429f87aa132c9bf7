import { headerOf, Passes, Sealer, SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import { parseCookie } from 'cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { prefixOf } from '../api/path-prefix';
import type { AdminSettings } from '../settings';
import { setCookie } from './cookies';

/** No page of another origin can send it, because admin-api allows no cross-origin request. */
const CONSOLE_HEADER = 'moim-console';
/** The header's value for a client that chose no secret when it asked for its cookie. */
const NO_SECRET = '1';

/**
 * Where a browser keeps its session, out of reach of scripts. A browser gives a cookie to every port of the host, and
 * a sandbox may listen on one. So the session is sealed to the header's value, a secret of the console's own origin.
 */
@Injectable()
export class SessionCookie {
  /** Each port of a host may have a Moim of its own. */
  private readonly name: string;
  private readonly path: string;
  private readonly sealer: Sealer;

  constructor(@Inject(SETTINGS) settings: AdminSettings, passes: Passes) {
    this.name = `moim_session_${passes.pseudonym('cookie').slice(0, 8)}`;
    this.path = `${prefixOf(settings)}/api/admin`;
    this.sealer = new Sealer(settings.MOIM_SERVICE_KEY, 'session cookies');
  }

  /** It counts only on a request that the console's own scripts have made. */
  read(request: FastifyRequest): string | undefined {
    const site = headerOf(request, 'sec-fetch-site') ?? 'same-origin';
    const secret = headerOf(request, CONSOLE_HEADER);
    if (site !== 'same-origin' || secret === undefined) return undefined;
    return this.sealer.open(secret, parseCookie(request.headers.cookie ?? '')[this.name] ?? '');
  }

  /** An empty token removes it. Otherwise it lasts until the browser closes. */
  write(reply: FastifyReply, token: string): void {
    const value = token && this.sealer.seal(headerOf(reply.request, CONSOLE_HEADER) ?? NO_SECRET, token);
    setCookie(reply, { name: this.name, value, path: this.path, maxAge: token ? undefined : 0 });
  }
}
