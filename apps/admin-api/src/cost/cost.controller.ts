import { Controller, Get, Param, Query } from '@nestjs/common';
import type { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs } from '../access/authorization';
import { idOf } from '../api/requests';
import { Answers } from '../api/responses';
import { costFilterSchema, costSchema, taskCostSchema } from './cost.schema';
import { Costs } from './costs';

@Controller('api/admin')
export class CostController {
  constructor(private readonly costs: Costs) {}

  @Get('cost')
  @Needs('task:read')
  @Answers("Get the tokens and cost of your tenants' model calls, by tenant, workflow and model", costSchema)
  getCost(
    @SignedIn() actor: Actor,
    @Query({ schema: costFilterSchema }) filter: z.output<typeof costFilterSchema>,
  ) {
    return this.costs.ofTenants(actor, filter);
  }

  @Get('tasks/:taskId/cost')
  @Needs('task:read')
  @Answers("Get the tokens and cost of a task's model calls, and of its sub-tasks'", taskCostSchema)
  getTaskCost(@SignedIn() actor: Actor, @Param('taskId', { schema: idOf('a task') }) id: string) {
    return this.costs.ofTask(actor, id);
  }
}
