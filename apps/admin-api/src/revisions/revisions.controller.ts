import { Blobs, Transfers } from '@moim/blobs';
import { Database } from '@moim/database';
import {
  blobFinderFor,
  fileReaderFor,
  hashOfFile,
  listRevisions,
  readCode,
  readPackages,
  refusal,
  sizeOfFile,
  type Workflow,
} from '@moim/registry';
import { SETTINGS } from '@moim/service';
import { Get, Inject, Param, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { Needs, OwnWorkflow, UnderWorkflow } from '../access/authorization';
import { queryNumber } from '../api/requests';
import { Answers, AnswersBytes, timestamp } from '../api/responses';
import { type AdminSettings, inlineLimitOf } from '../settings';
import { differencesOf } from './differences';

const revisionSchema = z.object({ number: z.int(), digest: z.string(), createdAt: timestamp });

const filesSchema = z.object({
  files: z.array(
    z.object({
      path: z.string(),
      content: z
        .string()
        .optional()
        .describe('In base64. Past 20 MiB together, the largest files come without it'),
      sha256: z.string(),
      size: z.int(),
      executable: z.boolean().optional(),
    }),
  ),
});

const packagesSchema = z.object({
  packages: z
    .array(z.string())
    .nullable()
    .describe(
      'What its environment has, each as `name==version`. Null without one, and until it has first started',
    ),
});

const pathSchema = z.object({ path: z.string().normalize() });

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
  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
    private readonly blobs: Blobs,
    private readonly transfers: Transfers,
  ) {}

  @Get('revisions')
  @Needs('workflow:read')
  @Answers('List revisions, newest first', z.object({ revisions: z.array(revisionSchema) }))
  async listRevisions(@OwnWorkflow() workflow: Workflow) {
    return { revisions: await listRevisions(this.database.queries, workflow.id) };
  }

  @Get('revisions/:revision')
  @Needs('workflow:read')
  @Answers("Get a revision's files", filesSchema)
  async getRevision(
    @OwnWorkflow() { id, tenantId }: Workflow,
    @Param('revision', { schema: queryNumber() }) revision: number,
  ) {
    const { files } = await readCode(this.database.queries, { workflowId: id, revision });
    const read = fileReaderFor(this.database.queries, this.blobs, tenantId);
    const contents = new Map<string, string>();
    let room = inlineLimitOf(this.settings);
    for (const file of files.toSorted((a, b) => sizeOfFile(a) - sizeOfFile(b))) {
      room -= sizeOfFile(file);
      if ('content' in file || room >= 0) contents.set(file.path, (await read(file)).toString('base64'));
    }
    return {
      files: files.map((file) => ({
        ...file,
        content: contents.get(file.path),
        sha256: hashOfFile(file),
        size: sizeOfFile(file),
      })),
    };
  }

  @Get('revisions/:revision/packages')
  @Needs('workflow:read')
  @Answers("List the packages in a revision's environment", packagesSchema)
  async listPackages(
    @OwnWorkflow() { id }: Workflow,
    @Param('revision', { schema: queryNumber() }) revision: number,
  ) {
    const lock = await readPackages(this.database.queries, { workflowId: id, revision });
    return { packages: lock?.split('\n').filter(Boolean) ?? null };
  }

  @Get('revisions/:revision/file')
  @Needs('workflow:read')
  @AnswersBytes('Download one file of a revision, of any size')
  async downloadRevisionFile(
    @OwnWorkflow() { id, tenantId }: Workflow,
    @Param('revision', { schema: queryNumber() }) revision: number,
    @Query({ schema: pathSchema }) { path }: z.output<typeof pathSchema>,
    @Res() reply: FastifyReply,
  ) {
    const { queries } = this.database;
    const file = (await readCode(queries, { workflowId: id, revision })).files.find(
      (each) => each.path === path,
    );
    if (!file) throw refusal('no-file');
    const mediaType = 'application/octet-stream';
    if ('content' in file) return reply.type(mediaType).send(Buffer.from(file.content, 'base64'));
    await this.transfers.send(reply, (await blobFinderFor(queries, tenantId, [file]))(file), {
      name: path,
      mediaType,
    });
  }

  @Get('diff')
  @Needs('workflow:read')
  @Answers('Compare the files of two revisions', z.object({ files: z.array(differenceSchema) }))
  async diffRevisions(
    @OwnWorkflow() { id, tenantId }: Workflow,
    @Query({ schema: pairSchema }) { from, to }: z.output<typeof pairSchema>,
  ) {
    const filesOf = async (revision: number) =>
      (await readCode(this.database.queries, { workflowId: id, revision })).files;
    const read = fileReaderFor(this.database.queries, this.blobs, tenantId);
    return { files: await differencesOf(await filesOf(from), await filesOf(to), read) };
  }
}
