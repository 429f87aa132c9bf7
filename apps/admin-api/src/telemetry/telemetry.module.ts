import { Module } from '@nestjs/common';
import { OtlpController } from './otlp.controller';
import { QualityAuditController } from './quality-audit.controller';
import { QualityAudit } from './quality-audit';
import { QueueGauges } from './queue-gauges';
import { SpanIntake } from './span-intake';

@Module({
  controllers: [OtlpController, QualityAuditController],
  providers: [QualityAudit, QueueGauges, SpanIntake],
})
export class TelemetryModule {}
