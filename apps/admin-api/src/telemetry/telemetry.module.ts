import { Module } from '@nestjs/common';
import { QualityAuditController } from './quality-audit.controller';
import { QualityAudit } from './quality-audit';
import { QueueGauges } from './queue-gauges';
import { SpanIntake } from './span-intake';
import { SpansController } from './spans.controller';

@Module({
  controllers: [SpansController, QualityAuditController],
  providers: [QualityAudit, QueueGauges, SpanIntake],
})
export class TelemetryModule {}
