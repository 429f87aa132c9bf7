import { Body, Controller, Post } from '@nestjs/common';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs } from '../access/authorization';
import { callerName, idOf } from '../api/requests';
import { Answers } from '../api/responses';
import { namedCustomerSchema } from '../tasks/customers';
import { ErasureRequests } from './erasure-requests';
import type { Selection } from './subjects';

const selectionSchema = z
  .strictObject({
    task: idOf('a task').optional(),
    conversation: z.string().min(1).max(1024).optional().describe('Its `contextId` or its `chatId`'),
    caller: callerName()
      .optional()
      .describe(
        "By itself, all its tasks. With a conversation, whose that is. A bare name is a key's caller",
      ),
    customer: namedCustomerSchema
      .optional()
      .describe('By itself, all their tasks. With a conversation or a caller, only theirs of those'),
    workflowIds: z
      .array(z.int32())
      .min(1)
      .max(256)
      .optional()
      .describe('Where to look. By default, wherever you may erase'),
  })
  .refine(
    ({ task, conversation, caller, customer }) =>
      (task === undefined) !== ((conversation ?? caller ?? customer) === undefined),
    'Name a task, or else a conversation, a caller or a customer.',
  );

const countsSchema = z.object({
  tasks: z.int(),
  unfinished: z.int().describe('Tasks whose turn waits or runs'),
  messages: z.int(),
  artifactUpdates: z.int(),
  memories: z.int().describe('Conversations that lose all their memory'),
  userMemories: z.int().describe('Customers who lose all that a workflow remembers of them for a caller'),
  webhooks: z.int(),
  files: z.int(),
  journalEvents: z.int(),
  logLines: z.int(),
});

const previewSchema = z.object({
  total: countsSchema,
  workflows: z.array(
    countsSchema.extend({ workflow: z.string().nullable().describe("Null for other tenants' together") }),
  ),
});

const erasedSchema = previewSchema.extend({
  finished: z.boolean().describe('If false, workers are doing the rest'),
});

/** The selection is in the body, so that no URL, and no proxy's log, holds a `contextId` or a subject. */
@Controller('api/admin/erasures')
export class ErasureController {
  constructor(private readonly requests: ErasureRequests) {}

  @Post('preview')
  @Needs('conversation:erase')
  @Answers('Count what an erasure would remove', previewSchema)
  previewErasure(@SignedIn() actor: Actor, @Body({ schema: selectionSchema }) selection: Selection) {
    return this.requests.preview(actor, selection);
  }

  @Post()
  @Needs('conversation:erase')
  @Answers('Erase a task, a conversation, a caller or a customer, with all sub-tasks', erasedSchema)
  erase(@SignedIn() actor: Actor, @Body({ schema: selectionSchema }) selection: Selection) {
    return this.requests.erase(actor, selection);
  }
}
