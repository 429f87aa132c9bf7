import { Module } from '@nestjs/common';
import { DeclarationsModule } from '../declarations/declarations.module';
import { GitopsController } from './controller';

@Module({ imports: [DeclarationsModule], providers: [GitopsController] })
export class GitopsModule {}
