import { Database } from '@moim/database';
import { listDeploymentsIn, refusal, type Workflow } from '@moim/registry';
import { Moves } from '@moim/tasks';
import { Body, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs, OwnWorkflow, UnderWorkflow } from '../access/authorization';
import { Answers } from '../api/responses';
import { eventAt, record } from '../audit/audit-log';
import { openRunsSchema, selectionSchema } from './runs.schema';

@UnderWorkflow('runs')
export class MovesController {
  constructor(
    private readonly database: Database,
    private readonly moves: Moves,
  ) {}

  @Get()
  @Needs('task:read')
  @Answers('Count the open durable runs on each revision, and see how their moves are going', openRunsSchema)
  surveyRuns(@OwnWorkflow() workflow: Workflow) {
    return this.moves.survey(workflow.id);
  }

  @Post('move')
  @Needs('workflow:write')
  @Answers(
    'Have open runs tried on the serving revision, and moved there if they fit',
    z.object({ revision: z.int(), requested: z.int() }),
  )
  moveRuns(
    @SignedIn() actor: Actor,
    @OwnWorkflow() workflow: Workflow,
    @Body({ schema: selectionSchema }) { taskIds }: z.output<typeof selectionSchema>,
  ) {
    return this.database.transaction(async (transaction) => {
      const [active] = await listDeploymentsIn(transaction, workflow.id, 'active');
      if (!active) throw refusal('nowhere-to-move');
      const { revision } = active;
      const requested = await this.moves.request(transaction, workflow.id, revision, taskIds);
      if (requested > 0)
        await record(transaction, actor, eventAt(workflow, 'task.move', { revision, tasks: requested }));
      return { revision, requested };
    });
  }
}
