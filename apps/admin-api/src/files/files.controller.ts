import { Transfers } from '@moim/blobs';
import type { Workflow } from '@moim/registry';
import { Controller, Get, Param, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs, OwnWorkflow, UnderWorkflow } from '../access/authorization';
import { idOf, queryNumber, TakesBytes } from '../api/requests';
import { Answers, AnswersBytes } from '../api/responses';
import { TestRuns } from '../test-runs/test-runs';
import { MemberFiles } from './member-files';

const nameSchema = z.object({ name: z.string().min(1).max(255) });

const partSchema = z
  .object({
    url: z.string(),
    filename: z.string(),
    mediaType: z.string(),
    metadata: z.record(z.string(), z.unknown()),
  })
  .describe('A part for a message, as A2A 1.0 JSON');

@UnderWorkflow()
export class UploadsController {
  constructor(
    private readonly memberFiles: MemberFiles,
    private readonly testRuns: TestRuns,
  ) {}

  @Post('files')
  @Needs('a2a_agent:call')
  @TakesBytes()
  @Answers('Upload a file for a message of yours to the agent', partSchema, 201)
  uploadFile(
    @SignedIn() actor: Actor,
    @OwnWorkflow() workflow: Workflow,
    @Query({ schema: nameSchema }) { name }: z.output<typeof nameSchema>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.memberFiles.upload(actor, workflow, name, reply);
  }

  @Post('test-runs/:revision/files')
  @Needs('workflow:write')
  @TakesBytes()
  @Answers('Upload a file for a message to a test run', partSchema, 201)
  async uploadTestFile(
    @SignedIn() actor: Actor,
    @OwnWorkflow() workflow: Workflow,
    @Param('revision', { schema: queryNumber() }) revision: number,
    @Query({ schema: nameSchema }) { name }: z.output<typeof nameSchema>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.memberFiles.upload(actor, await this.testRuns.twinOf(workflow, revision), name, reply);
  }
}

@Controller('api/admin/files')
export class DownloadsController {
  constructor(
    private readonly memberFiles: MemberFiles,
    private readonly transfers: Transfers,
  ) {}

  @Get(':fileId')
  @Needs('signed-in')
  @AnswersBytes("Download a file of your own task. Another caller's needs conversation:read, and is audited")
  async downloadFile(
    @SignedIn() actor: Actor,
    @Param('fileId', { schema: idOf('a file') }) id: string,
    @Res() reply: FastifyReply,
  ) {
    const file = await this.memberFiles.open(actor, id);
    await this.transfers.send(reply, file, file);
  }
}
