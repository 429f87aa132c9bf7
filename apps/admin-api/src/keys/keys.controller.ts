import { Database } from '@moim/database';
import { createKey, listKeys, RegistryChanges, revokeKey, type Workflow } from '@moim/registry';
import { addressRange } from '@moim/service';
import { Body, Delete, Get, Param, Post } from '@nestjs/common';
import { z } from 'zod';
import { OwnWorkflow, UnderWorkflow } from '../access/own-workflow';
import { idOf } from '../api/requests';
import { Answers, timestamp } from '../api/responses';

const newKeySchema = z.strictObject({
  caller: z
    .string()
    .regex(/^\P{C}{1,128}$/u, 'expected up to 128 printable characters')
    .normalize()
    .optional()
    .describe('Keys with the same caller share their tasks. By default a key is its own caller'),
  expiresAt: z.iso
    .datetime({ offset: true })
    .transform((text) => new Date(text))
    .refine((date) => date.getTime() > Date.now(), 'is in the past')
    .optional(),
  allowedIps: z.array(addressRange).max(256).default([]).describe('Empty allows every address'),
  rateLimit: z.int32().min(1).optional().describe('Calls a minute'),
});

const keySchema = z.object({
  id: z.string(),
  caller: z.string(),
  hint: z.string().describe("The token's last characters"),
  expiresAt: timestamp.nullable(),
  allowedIps: z.array(z.string()),
  rateLimit: z.int().nullable(),
  createdAt: timestamp,
  revokedAt: timestamp.nullable(),
});

@UnderWorkflow('keys')
export class KeysController {
  constructor(
    private readonly database: Database,
    private readonly changes: RegistryChanges,
  ) {}

  @Post()
  @Answers('Create an Auth Key. Its token is shown only here', keySchema.extend({ token: z.string() }), 201)
  createKey(
    @OwnWorkflow() workflow: Workflow,
    @Body({ schema: newKeySchema }) options: z.output<typeof newKeySchema>,
  ) {
    return createKey(this.database.queries, workflow.id, options);
  }

  @Get()
  @Answers('List Auth Keys', z.object({ keys: z.array(keySchema) }))
  async listKeys(@OwnWorkflow() workflow: Workflow) {
    return { keys: await listKeys(this.database.queries, workflow.id) };
  }

  @Delete(':keyId')
  @Answers('Revoke an Auth Key', keySchema)
  async revokeKey(@OwnWorkflow() workflow: Workflow, @Param('keyId', { schema: idOf('a key') }) id: string) {
    const key = await revokeKey(this.database.queries, workflow.id, id);
    this.changes.announce(workflow.id);
    return key;
  }
}
