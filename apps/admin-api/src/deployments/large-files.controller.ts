import { Transfers } from '@moim/blobs';
import type { Tenant } from '@moim/registry';
import { Param, Put, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { Needs, OwnTenant, UnderTenant } from '../access/authorization';
import { named, TakesBytes } from '../api/requests';
import { Answers } from '../api/responses';
import { sha256Schema } from './deployments.schema';
import { LargeFiles } from './large-files';

@UnderTenant('workflow-files')
export class LargeFilesController {
  constructor(
    private readonly largeFiles: LargeFiles,
    private readonly transfers: Transfers,
  ) {}

  @Put(':sha256')
  @Needs('workflow:write')
  @TakesBytes()
  @Answers(
    'Upload a large file of a workflow. A revision must name it within an hour',
    z.object({ sha256: z.string(), size: z.int() }),
  )
  uploadWorkflowFile(
    @OwnTenant() tenant: Tenant,
    @Param('sha256', { schema: named('sha256', sha256Schema) }) sha256: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.largeFiles.store(tenant, sha256, this.transfers.receive(reply, tenant.id));
  }
}
