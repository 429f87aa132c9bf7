import { Database } from '@moim/database';
import { getWorkflow, type Workflow } from '@moim/registry';
import { count } from '@moim/service';
import {
  applyDecorators,
  Controller,
  createParamDecorator,
  Injectable,
  type PipeTransform,
} from '@nestjs/common';
import { ApiParam } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { memberOf } from './members';

type WorkflowRequest = FastifyRequest<{ Params: { workflowId: string } }>;

@Injectable()
class FindWorkflow implements PipeTransform {
  constructor(private readonly database: Database) {}

  transform(request: WorkflowRequest): Promise<Workflow> {
    const id = count.safeParse(request.params.workflowId).data ?? 0;
    return getWorkflow(this.database.queries, memberOf(request).tenants, id);
  }
}

const TheRequest = createParamDecorator((_, context) => context.switchToHttp().getRequest<WorkflowRequest>());

/** The workflow in the path, if it is in one of the member's tenants. */
export const OwnWorkflow = (): ParameterDecorator => TheRequest(FindWorkflow);

/** A controller whose routes lie under one workflow. */
export const UnderWorkflow = (path = '') =>
  applyDecorators(
    Controller(`api/admin/workflows/:workflowId/${path}`),
    ApiParam({ name: 'workflowId', type: 'integer' }),
  );
