import { Readable } from 'node:stream';
import { Database } from '@moim/database';
import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { type Actor, demand, tenantNamed, tenantsWith } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs } from '../access/authorization';
import { moment, printable, queryNumber } from '../api/requests';
import { Answers, timestamp } from '../api/responses';
import { EXPORT_FORMATS, exportAuditLog } from './audit-export';
import { type AuditFilter, readAuditLog, record } from './audit-log';

const filterSchema = z.object({
  tenant: printable(64).optional(),
  actor: printable(256).optional(),
  action: printable(64)
    .optional()
    .describe('Such as `key.create`, or the start of either half: `key`, `create`'),
  target: printable(512).optional(),
  since: moment.optional(),
  until: moment.optional(),
});

const pageSchema = filterSchema.extend({
  before: queryNumber(Number.MAX_SAFE_INTEGER)
    .optional()
    .describe("An entry's id: only older entries are listed"),
  limit: queryNumber(1000).default(100),
});

const exportSchema = filterSchema.extend({ format: z.enum(['jsonl', 'csv']).default('jsonl') });

const entrySchema = z.object({
  id: z.int(),
  at: timestamp,
  actor: z.string(),
  credential: z.string().nullable().describe('The id of the session or the token'),
  address: z.string(),
  action: z.string(),
  tenant: z.string().nullable(),
  target: z.string(),
  details: z.record(z.string(), z.unknown()),
});

function filterFor(actor: Actor, { tenant, ...filter }: z.output<typeof filterSchema>): AuditFilter {
  if (tenant !== undefined) {
    // An administrator also reads the log of a tenant that has been deleted.
    if (!actor.administrator) demand(actor, 'audit:read', tenantNamed(actor, tenant).name);
    return { ...filter, tenants: [tenant] };
  }
  const tenants = actor.administrator ? undefined : tenantsWith(actor, 'audit:read').map(({ name }) => name);
  return { ...filter, tenants };
}

@Controller('api/admin/audit')
export class AuditController {
  constructor(private readonly database: Database) {}

  @Get()
  @Needs('audit:read')
  @Answers('Read the audit log, newest first', z.object({ entries: z.array(entrySchema) }))
  async readAuditLog(
    @SignedIn() actor: Actor,
    @Query({ schema: pageSchema }) query: z.output<typeof pageSchema>,
  ) {
    return { entries: await readAuditLog(this.database.queries, filterFor(actor, query), query.limit) };
  }

  @Get('export')
  @Needs('audit:read')
  @ApiOperation({ summary: 'Export every entry that matches, newest first' })
  @ApiResponse({ status: 200, description: 'JSON lines or CSV', schema: { type: 'string' } })
  async exportAuditLog(
    @SignedIn() actor: Actor,
    @Query({ schema: exportSchema }) query: z.output<typeof exportSchema>,
    @Res() reply: FastifyReply,
  ) {
    const filter = filterFor(actor, query);
    await this.database.transaction(async (transaction) => {
      for (const tenant of filter.tenants ?? actor.tenants.map(({ name }) => name))
        await record(transaction, actor, {
          action: 'audit.export',
          tenant,
          target: 'audit log',
          details: query,
        });
    });
    await reply
      .type(EXPORT_FORMATS[query.format].mediaType)
      .header('content-disposition', `attachment; filename="audit.${query.format}"`)
      .send(
        Readable.from(exportAuditLog(this.database.queries, filter, query.format), { objectMode: false }),
      );
  }
}
