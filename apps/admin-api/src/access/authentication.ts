import { Database } from '@moim/database';
import { listTenants, refusal } from '@moim/registry';
import { bearerOf, HEALTH_ROUTES, isSameSecret, SETTINGS } from '@moim/service';
import { createParamDecorator, Inject, Injectable } from '@nestjs/common';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { SPAN_BYTES, SPAN_ROUTES } from '../api/requests';
import { isForConsole } from '../console/console-files';
import { isInGroup } from './store/accounts';
import { listBindingsOf } from './store/bindings';
import { findAdminSession, findSession } from './store/sessions';
import type { AdminSettings } from '../settings';
import { findToken } from './store/tokens';
import { type Actor, ADMIN, type Membership } from './actor';
import { PERMISSIONS, permissionsOf } from './permissions';
import { SessionCookie } from './session-cookie';

const SIGN_IN_ROUTES = /^\/api\/admin\/(login|oidc)(\/|$)/;
const SIGN_IN_BYTES = 16 * 1024;

const actors = new WeakMap<FastifyRequest, Actor>();

const unauthenticated = () => refusal('signed-out');

export function actorOf(request: FastifyRequest): Actor {
  const actor = actors.get(request);
  if (!actor) throw unauthenticated();
  return actor;
}

export const SignedIn = createParamDecorator((_, context) => actorOf(context.switchToHttp().getRequest()));

/** Finds who stands behind a request. Nothing is cached, so a revocation or a new role holds from the next one. */
@Injectable()
export class Authentication {
  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
    private readonly cookie: SessionCookie,
  ) {}

  /** A hook and not a guard, so that it covers every route there will ever be, before any body is read. */
  cover(server: FastifyInstance): void {
    server.addHook('onRoute', (route) => {
      if (SIGN_IN_ROUTES.test(route.url)) route.bodyLimit = SIGN_IN_BYTES;
      if (SPAN_ROUTES.includes(route.url)) route.bodyLimit = SPAN_BYTES;
    });
    server.addHook('onRequest', async (request) => {
      const route = request.routeOptions.url ?? '';
      if (HEALTH_ROUTES.includes(route) || SIGN_IN_ROUTES.test(route) || isForConsole(request)) return;
      if (SPAN_ROUTES.includes(route)) return this.admitExporter(bearerOf(request));
      actors.set(request, await this.authenticate(request));
    });
  }

  async authenticate(request: FastifyRequest): Promise<Actor> {
    const actor = await this.identify(request);
    if (!actor) throw unauthenticated();
    return actor;
  }

  async identify(request: FastifyRequest): Promise<Actor | undefined> {
    const token = bearerOf(request) ?? this.cookie.read(request);
    const found = token ? await this.holderOf(token) : undefined;
    return found && { ...found, address: request.ip };
  }

  private async holderOf(token: string) {
    if (isSameSecret(token, this.settings.MOIM_ADMIN_TOKEN)) return this.asAdmin(null);
    return (await this.asMember(token)) ?? (await this.asToken(token)) ?? (await this.asLinked(token));
  }

  private admitExporter(token = ''): void {
    const expected = this.settings.MOIM_TELEMETRY_TOKEN;
    if (expected === undefined || !isSameSecret(token, expected)) throw refusal('no-telemetry-token');
  }

  private async asAdmin(credential: string | null) {
    return {
      name: ADMIN,
      credential,
      memberId: null,
      administrator: true,
      tenants: await this.everyTenant(),
    };
  }

  private async asLinked(token: string) {
    const session = await findAdminSession(this.database.queries, token, this.settings.MOIM_ADMIN_TOKEN);
    return session && this.asAdmin(session.id);
  }

  private async asMember(token: string) {
    const session = await findSession(this.database.queries, token);
    if (!session) return undefined;
    const { id: credential, memberId, name, groups } = session;
    const administrator = session.administrator || isInGroup(session, this.settings.MOIM_OIDC_ADMIN_GROUP);
    const tenants = administrator ? await this.everyTenant() : await this.tenantsOf(name, groups);
    const groupsProblem = session.groupsProblem ?? undefined;
    return { name, credential, memberId, administrator, tenants, groupsProblem };
  }

  private async asToken(token: string) {
    const found = await findToken(this.database.queries, token);
    if (!found) return undefined;
    const { id, name, tenantId, permissions } = found;
    const tenants = (await listTenants(this.database.queries, [tenantId])).map((each) => ({
      ...each,
      permissions,
    }));
    return {
      name: `${tenants[0]?.name}/${name}`,
      credential: id,
      memberId: null,
      administrator: false,
      tenants,
    };
  }

  private async everyTenant(): Promise<Membership[]> {
    return (await listTenants(this.database.queries)).map((tenant) => ({
      ...tenant,
      permissions: [...PERMISSIONS],
    }));
  }

  /** A member has all that their own role and those of their groups allow. */
  private async tenantsOf(name: string, groups: string[]): Promise<Membership[]> {
    const { queries } = this.database;
    const bindings = await listBindingsOf(queries, [
      `member:${name}`,
      ...groups.map((group) => `group:${group}`),
    ]);
    const byTenant = Map.groupBy(bindings, ({ tenantId }) => tenantId);
    return (await listTenants(queries, [...byTenant.keys()])).map((tenant) => ({
      ...tenant,
      permissions: [...new Set(byTenant.get(tenant.id)?.flatMap(permissionsOf))],
    }));
  }
}
