import { Database, type Executor } from '@moim/database';
import { findWorkflows, getWorkflow, listWorkflows, refusal, type Workflow } from '@moim/registry';
import { count, HEALTH_ROUTES } from '@moim/service';
import { findWorkflowOfTask } from '@moim/tasks';
import {
  applyDecorators,
  type CanActivate,
  Controller,
  createParamDecorator,
  type ExecutionContext,
  Injectable,
  SetMetadata,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ApiExtension, ApiParam } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { validate as isUuid } from 'uuid';
import { type Actor, demand, tenantNamed, tenantsWith } from './actor';
import { actorOf } from './authentication';
import type { Permission } from './permissions';

/** `signed-in` is for what an actor does to itself, and `none` for signing in. */
type Need = Permission | 'administrator' | 'signed-in' | 'none';

type Request = FastifyRequest<{ Params: { tenant?: string; workflowId?: string; taskId?: string } }>;

const NEED = 'x-permission';

/** A route without it is refused to everybody. */
export const Needs = (need: Need) => applyDecorators(SetMetadata(NEED, need), ApiExtension(NEED, need));

const workflows = new WeakMap<FastifyRequest, Workflow>();

/** The workflow in the path, or that of the task in the path. */
export const OwnWorkflow = createParamDecorator((_, context) =>
  workflows.get(context.switchToHttp().getRequest()),
);

/** The tenant in the path. */
export const OwnTenant = createParamDecorator((_, context) => {
  const request = context.switchToHttp().getRequest<Request>();
  return tenantNamed(actorOf(request), request.params.tenant ?? '');
});

/** For a route that spans tenants: every workflow where the actor has the permission, or the one that is asked for. */
export async function workflowsWith(executor: Executor, actor: Actor, permission: Permission, only?: number) {
  const tenants = tenantsWith(actor, permission);
  return only === undefined ? listWorkflows(executor, tenants) : [await getWorkflow(executor, tenants, only)];
}

export const UnderWorkflow = (path = '') =>
  applyDecorators(
    Controller(`api/admin/workflows/:workflowId/${path}`),
    ApiParam({ name: 'workflowId', type: 'integer' }),
  );

export const UnderTenant = (path = '') =>
  applyDecorators(
    Controller(`api/admin/tenants/:tenant/${path}`),
    ApiParam({ name: 'tenant', type: 'string' }),
  );

/**
 * A permission is needed in the tenant that the path leads to. What lies outside the actor's tenants is not found.
 * Where the path names nothing, it is needed in some tenant, and the route keeps to those that have it.
 */
@Injectable()
export class Authorization implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly database: Database,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<Request>();
    const need = this.reflector.get<Need | undefined>(NEED, context.getHandler());
    if (need === undefined) return HEALTH_ROUTES.includes(request.routeOptions.url ?? '');
    if (need === 'none') return true;

    const actor = actorOf(request);
    if (need === 'signed-in') return true;
    if (need === 'administrator') {
      if (actor.administrator) return true;
      throw refusal('needs-administrator');
    }

    const tenant = await this.tenantOf(request, actor);
    if (tenant !== undefined) demand(actor, need, tenant);
    else if (tenantsWith(actor, need).length === 0)
      throw refusal('needs-permission-somewhere', { permission: need });
    return true;
  }

  private async tenantOf(request: Request, actor: Actor): Promise<string | undefined> {
    const { tenant, workflowId, taskId } = request.params;
    if (tenant !== undefined) return tenantNamed(actor, tenant).name;
    if (workflowId === undefined && taskId === undefined) return undefined;

    const workflow =
      taskId === undefined
        ? await getWorkflow(this.database.queries, actor.tenants, count.safeParse(workflowId).data ?? 0)
        : await this.workflowOf(taskId, actor);
    workflows.set(request, workflow);
    return workflow.tenant;
  }

  /** It may be a test run's twin. */
  private async workflowOf(taskId: string, { tenants }: Actor): Promise<Workflow> {
    if (!isUuid(taskId)) throw refusal('bad-task-id');
    const id = await findWorkflowOfTask(this.database.queries, tenants, taskId);
    const workflow = id && (await findWorkflows(this.database.queries, [id])).get(id);
    if (!workflow) throw refusal('no-task');
    return workflow;
  }
}
