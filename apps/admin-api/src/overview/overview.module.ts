import { Module } from '@nestjs/common';
import { OverviewController } from './overview.controller';
import { TallyKeeper } from './tally-keeper';

@Module({ controllers: [OverviewController], providers: [TallyKeeper] })
export class OverviewModule {}
