import { Database } from '@moim/database';
import { listSchedules, ticksAfter, type Workflow } from '@moim/registry';
import { Get } from '@nestjs/common';
import { z } from 'zod';
import { Needs, OwnWorkflow, UnderWorkflow } from '../access/authorization';
import { Answers, timestamp } from '../api/responses';

const scheduleSchema = z.object({
  name: z.string(),
  cron: z.string(),
  timezone: z.string(),
  text: z.string(),
  nextTimes: z.array(timestamp).describe('Its next three ticks'),
  lastTaskId: z.string().nullable(),
});

@UnderWorkflow('schedules')
export class SchedulesController {
  constructor(private readonly database: Database) {}

  @Get()
  @Needs('workflow:read')
  @Answers(
    "List the serving revision's schedules, with their next times",
    z.object({ schedules: z.array(scheduleSchema) }),
  )
  async listSchedules(@OwnWorkflow() workflow: Workflow) {
    const schedules = await listSchedules(this.database.queries, workflow.id);
    return {
      schedules: schedules.map((each) => ({
        ...each,
        nextTimes: [each.nextAt, ...ticksAfter(each, each.nextAt, 2)],
      })),
    };
  }
}
