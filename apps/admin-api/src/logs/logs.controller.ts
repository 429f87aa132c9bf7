import { Database } from '@moim/database';
import { type Workflow } from '@moim/registry';
import { LOG_LEVELS, readLogs } from '@moim/tasks';
import { Get, Query } from '@nestjs/common';
import { z } from 'zod';
import { Needs, OwnWorkflow, UnderWorkflow } from '../access/authorization';
import { moment, queryNumber } from '../api/requests';
import { Answers, timestamp } from '../api/responses';

export const logQuerySchema = z.object({
  after: queryNumber(Number.MAX_SAFE_INTEGER)
    .optional()
    .describe("A line's id, or 0 for the earliest lines. Without it, the latest"),
  taskId: z.uuid().optional(),
  since: moment.optional().describe('Only lines logged then or later'),
  until: moment.optional().describe('Only lines logged before then'),
  limit: queryNumber(1000).default(200),
});

const lineSchema = z.object({
  id: z.int(),
  at: timestamp,
  revision: z.int(),
  taskId: z.string().nullable(),
  traceId: z.string().nullable(),
  level: z.enum(LOG_LEVELS),
  text: z.string(),
});

export const linesSchema = z.object({ lines: z.array(lineSchema) });

@UnderWorkflow('logs')
export class LogsController {
  constructor(private readonly database: Database) {}

  @Get()
  @Needs('log:read')
  @Answers('Read what the steps printed and logged, oldest first', linesSchema)
  async readLogs(
    @OwnWorkflow() workflow: Workflow,
    @Query({ schema: logQuerySchema }) query: z.output<typeof logQuerySchema>,
  ) {
    return { lines: await readLogs(this.database.queries, workflow.id, query) };
  }
}
