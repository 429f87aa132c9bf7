import { duration } from '@moim/service';
import { RULE_NAMES } from '@moim/telemetry';
import { Controller, Get, Query } from '@nestjs/common';
import { z } from 'zod';
import { Needs } from '../access/authorization';
import { Answers } from '../api/responses';
import { QualityAudit } from './quality-audit';

const YEAR_MS = 365 * 86_400_000;

const querySchema = z.object({
  within: duration.prefault('24h').describe('How far back to look, such as 15m or 2d'),
});

const sampleSchema = z.object({
  traceId: z.string(),
  spanId: z.string(),
  taskId: z.string().nullable(),
  service: z.string().describe('Who has reported the span'),
  attribute: z.string().optional(),
});

const reportSchema = z.object({
  spansChecked: z.int(),
  findings: z.array(
    z.object({
      rule: z.enum(RULE_NAMES),
      description: z.string(),
      count: z.int(),
      samples: z.array(sampleSchema),
    }),
  ),
});

@Controller('api/admin/telemetry/audit')
export class QualityAuditController {
  constructor(private readonly audit: QualityAudit) {}

  @Get()
  @Needs('administrator')
  @Answers('Check the traces of the latest 20,000 spans against the telemetry contract', reportSchema)
  auditTelemetry(@Query({ schema: querySchema }) { within }: z.output<typeof querySchema>) {
    return this.audit.auditLatest(Math.min(within, YEAR_MS));
  }
}
