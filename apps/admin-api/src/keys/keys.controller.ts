import { Database } from '@moim/database';
import { createKey, listKeys, lockWorkflow, RegistryChanges, revokeKey, type Workflow } from '@moim/registry';
import { addressRange } from '@moim/service';
import { Body, Delete, Get, Param, Post } from '@nestjs/common';
import { z } from 'zod';
import { type Actor, demand } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs, OwnWorkflow, UnderWorkflow } from '../access/authorization';
import { futureMoment, idOf, printable } from '../api/requests';
import { Answers, timestamp } from '../api/responses';
import { eventAt, record } from '../audit/audit-log';

const newKeySchema = z.strictObject({
  caller: printable(128)
    .transform((name) => (name.startsWith('key:') ? name : `key:${name}`))
    .optional()
    .describe(
      'Keys with the same caller share their tasks, so reusing one needs conversation:read. By default a key is its own caller',
    ),
  expiresAt: futureMoment.optional(),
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
  @Needs('key:write')
  @Answers('Create an Auth Key. Its token is shown only here', keySchema.extend({ token: z.string() }), 201)
  createKey(
    @SignedIn() actor: Actor,
    @OwnWorkflow() workflow: Workflow,
    @Body({ schema: newKeySchema }) options: z.output<typeof newKeySchema>,
  ) {
    return this.database.transaction(async (transaction) => {
      await lockWorkflow(transaction, workflow.id);
      const earlier = await listKeys(transaction, workflow.id);
      const key = await createKey(transaction, workflow.id, options);
      const reusesCaller = earlier.some(({ caller }) => caller === key.caller);
      if (reusesCaller) demand(actor, 'conversation:read', workflow.tenant);
      await record(
        transaction,
        actor,
        eventAt(workflow, 'key.create', { ...options, key: key.id, caller: key.caller, reusesCaller }),
      );
      return key;
    });
  }

  @Get()
  @Needs('key:read')
  @Answers('List Auth Keys', z.object({ keys: z.array(keySchema) }))
  async listKeys(@OwnWorkflow() workflow: Workflow) {
    return { keys: await listKeys(this.database.queries, workflow.id) };
  }

  @Delete(':keyId')
  @Needs('key:write')
  @Answers('Revoke an Auth Key', keySchema)
  async revokeKey(
    @SignedIn() actor: Actor,
    @OwnWorkflow() workflow: Workflow,
    @Param('keyId', { schema: idOf('a key') }) id: string,
  ) {
    const key = await this.database.transaction(async (transaction) => {
      await record(transaction, actor, eventAt(workflow, 'key.revoke', { key: id }));
      return revokeKey(transaction, workflow.id, id);
    });
    this.changes.announce(workflow.id);
    return key;
  }
}
