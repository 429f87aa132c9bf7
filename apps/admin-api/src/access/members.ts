import { Database } from '@moim/database';
import { listTenants, type Tenant } from '@moim/registry';
import { bearerOf, HEALTH_ROUTES, isSameSecret, SETTINGS } from '@moim/service';
import { createParamDecorator, Inject, Injectable, UnauthorizedException } from '@nestjs/common';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { AdminSettings } from '../settings';

/** Whoever makes an admin request. Every query that it leads to is limited to these tenants. */
export interface Member {
  name: string;
  tenants: Tenant[];
}

const signedIn = new WeakMap<FastifyRequest, Member>();

export function memberOf(request: FastifyRequest): Member {
  const member = signedIn.get(request);
  if (!member) throw new UnauthorizedException();
  return member;
}

export const SignedIn = createParamDecorator((_, context) => memberOf(context.switchToHttp().getRequest()));

@Injectable()
export class Members {
  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
  ) {}

  /** A hook and not a guard, so that it covers every route there will ever be, before any body is read. */
  guard(server: FastifyInstance): void {
    server.addHook('onRequest', async (request) => {
      if (HEALTH_ROUTES.includes(request.routeOptions.url ?? '')) return;
      signedIn.set(request, await this.authenticate(bearerOf(request)));
    });
  }

  private async authenticate(token: string | undefined): Promise<Member> {
    if (token === undefined || !isSameSecret(token, this.settings.MOIM_ADMIN_TOKEN)) {
      throw new UnauthorizedException('Send a valid admin token as "Authorization: Bearer <token>".');
    }
    return { name: 'admin', tenants: await listTenants(this.database.queries) };
  }
}
