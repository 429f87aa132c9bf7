import { Database } from '@moim/database';
import { listRevisions, readCode, type Workflow } from '@moim/registry';
import { Get, Param, Query } from '@nestjs/common';
import { z } from 'zod';
import { Needs, OwnWorkflow, UnderWorkflow } from '../access/authorization';
import { queryNumber } from '../api/requests';
import { Answers, timestamp } from '../api/responses';
import { differencesOf } from './differences';

const revisionSchema = z.object({ number: z.int(), digest: z.string(), createdAt: timestamp });

const filesSchema = z.object({
  files: z.array(
    z.object({
      path: z.string(),
      content: z.string().describe('In base64'),
      executable: z.boolean().optional(),
    }),
  ),
});

const pairSchema = z.object({ from: queryNumber(), to: queryNumber() });

const differenceSchema = z.object({
  path: z.string(),
  change: z.enum(['added', 'removed', 'changed']),
  patch: z
    .string()
    .nullable()
    .describe('A unified diff. Null for a file that is no text, or too much to compare'),
});

@UnderWorkflow()
export class RevisionsController {
  constructor(private readonly database: Database) {}

  @Get('revisions')
  @Needs('workflow:read')
  @Answers('List revisions, newest first', z.object({ revisions: z.array(revisionSchema) }))
  async listRevisions(@OwnWorkflow() workflow: Workflow) {
    return { revisions: await listRevisions(this.database.queries, workflow.id) };
  }

  @Get('revisions/:revision')
  @Needs('workflow:read')
  @Answers("Get a revision's files", filesSchema)
  getRevision(
    @OwnWorkflow() { id }: Workflow,
    @Param('revision', { schema: queryNumber() }) revision: number,
  ) {
    return readCode(this.database.queries, { workflowId: id, revision });
  }

  @Get('diff')
  @Needs('workflow:read')
  @Answers('Compare the files of two revisions', z.object({ files: z.array(differenceSchema) }))
  async diffRevisions(
    @OwnWorkflow() { id }: Workflow,
    @Query({ schema: pairSchema }) { from, to }: z.output<typeof pairSchema>,
  ) {
    const filesOf = async (revision: number) =>
      (await readCode(this.database.queries, { workflowId: id, revision })).files;
    return { files: differencesOf(await filesOf(from), await filesOf(to)) };
  }
}
