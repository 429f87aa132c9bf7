import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { A2aController } from './a2a.controller';

@Module({ imports: [AccessModule], controllers: [A2aController] })
export class A2aModule {}
