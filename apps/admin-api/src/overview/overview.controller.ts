import { Database } from '@moim/database';
import { nameOf } from '@moim/registry';
import { RANGES, readTallies } from '@moim/tasks';
import { Controller, Get, Query } from '@nestjs/common';
import type { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs, workflowsWith } from '../access/authorization';
import { Answers } from '../api/responses';
import { addUp, figuresOf } from './figures';
import { overviewSchema, rangeSchema } from './overview.schema';

@Controller('api/admin/overview')
export class OverviewController {
  constructor(private readonly database: Database) {}

  @Get()
  @Needs('task:read')
  @Answers("Get the traffic, outcomes, waits and backlogs of your tenants' workflows", overviewSchema)
  async getOverview(
    @SignedIn() actor: Actor,
    @Query({ schema: rangeSchema }) { range, workflowId }: z.output<typeof rangeSchema>,
  ) {
    const { queries } = this.database;
    const workflows = await workflowsWith(queries, actor, 'task:read', workflowId);
    const { byStep, byWorkflow } = await readTallies(
      queries,
      workflows.map(({ id }) => id),
      RANGES[range],
    );
    return {
      stepSeconds: RANGES[range].step,
      total: figuresOf(addUp(byWorkflow.values())),
      steps: byStep.map(({ at, sums }) => ({ at, ...figuresOf(sums) })),
      workflows: workflows.map((each) => ({
        id: each.id,
        workflow: nameOf(each),
        ...figuresOf(byWorkflow.get(each.id)),
      })),
    };
  }
}
