import { Module } from '@nestjs/common';
import { LookUpsController } from './look-ups';

@Module({ controllers: [LookUpsController] })
export class LookUpsModule {}
