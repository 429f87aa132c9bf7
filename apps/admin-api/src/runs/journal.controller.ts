import { Database } from '@moim/database';
import type { Workflow } from '@moim/registry';
import { readEntries, readOpenRun } from '@moim/tasks';
import { Controller, Get, Param, Query } from '@nestjs/common';
import type { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs, OwnWorkflow } from '../access/authorization';
import { idOf } from '../api/requests';
import { Answers } from '../api/responses';
import { eventAt, record } from '../audit/audit-log';
import { journalSchema, journalValuesSchema, pageSchema } from './runs.schema';

type Page = z.output<typeof pageSchema>;

const TaskId = () => Param('taskId', { schema: idOf('a task') });

@Controller('api/admin/tasks/:taskId/journal')
export class JournalController {
  constructor(private readonly database: Database) {}

  @Get()
  @Needs('task:read')
  @Answers("List the calls and waits of a task's durable runs, without their values", journalSchema)
  getJournal(@TaskId() id: string, @Query({ schema: pageSchema }) page: Page) {
    return this.read(id, page, false);
  }

  @Get('values')
  @Needs('conversation:read')
  @Answers('The same with arguments and results. Each read is audited', journalValuesSchema)
  async getJournalValues(
    @SignedIn() actor: Actor,
    @OwnWorkflow() workflow: Workflow,
    @TaskId() id: string,
    @Query({ schema: pageSchema }) page: Page,
  ) {
    await record(this.database.queries, actor, eventAt(workflow, 'conversation.read', { task: id }));
    return this.read(id, page, true);
  }

  private async read(id: string, page: Page, withValues: boolean) {
    const { queries } = this.database;
    return {
      run: await readOpenRun(queries, id),
      entries: await readEntries(queries, id, { ...page, withValues }),
    };
  }
}
