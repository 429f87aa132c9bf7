import { Module } from '@nestjs/common';
import { CostController } from './cost.controller';
import { Costs } from './costs';

@Module({ controllers: [CostController], providers: [Costs] })
export class CostModule {}
