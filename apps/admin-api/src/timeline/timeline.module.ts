import { Module } from '@nestjs/common';
import { TimelineController } from './timeline.controller';
import { Timelines } from './timelines';

@Module({ controllers: [TimelineController], providers: [Timelines] })
export class TimelineModule {}
