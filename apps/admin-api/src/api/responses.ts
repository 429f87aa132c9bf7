import { applyDecorators, HttpCode, SerializeOptions } from '@nestjs/common';
import { ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';

export const timestamp = z
  .date()
  .transform((date) => date.toISOString())
  .pipe(z.string().meta({ format: 'date-time' }));

export const problemSchema = z.object({
  message: z.string(),
  file: z.string().optional(),
  line: z.int().optional(),
  detail: z.string().optional(),
  undoneSecrets: z
    .array(z.string())
    .optional()
    .describe('The secrets whose change was undone, because the sandbox did not start with it'),
});

export const errorSchema = z.object({
  message: z.string().describe('In English. Its wording may change'),
  code: z.string().describe('What a program can rely on, such as `workflow-taken`'),
  values: z
    .record(z.string(), z.union([z.string(), z.number()]))
    .describe('The names and numbers in the message'),
  field: z.string().optional().describe('The part of the request, or of moim.yaml, that is at fault'),
  problem: problemSchema.optional(),
});

/** A refusal as a redirect carries it. */
export const queryOfRefusal = ({ message, code, values }: z.output<typeof errorSchema>): string =>
  new URLSearchParams({ error: message, reason: JSON.stringify({ code, values }) }).toString();

/** Once the answer is sent or the client has left, and at once if it already has. */
export function onClose({ raw }: FastifyReply, listener: () => void): void {
  if (raw.destroyed) listener();
  else raw.once('close', listener);
}

/** Describes a route, and lets only the schema's fields out of it. */
export const Answers = (summary: string, schema: z.ZodType, status = 200) =>
  applyDecorators(
    ApiOperation({ summary }),
    HttpCode(status),
    SerializeOptions({ schema }),
    ApiResponse({ status, description: 'Done', standardSchema: schema }),
    ApiResponse({ status: 'default', description: 'Refused', standardSchema: errorSchema }),
  );

/** Describes a route that sends a file itself. */
export const AnswersBytes = (summary: string) =>
  applyDecorators(
    ApiOperation({ summary }),
    ApiResponse({
      status: 200,
      description: 'The bytes. A Range header is obeyed',
      content: { 'application/octet-stream': { schema: { type: 'string', format: 'binary' } } },
    }),
    ApiResponse({ status: 'default', description: 'Refused', standardSchema: errorSchema }),
  );
