import { TasksModule } from '@moim/tasks';
import { Module } from '@nestjs/common';
import { ErasureRequests } from './erasure-requests';
import { ErasureController } from './erasure.controller';

@Module({ imports: [TasksModule], controllers: [ErasureController], providers: [ErasureRequests] })
export class ErasureModule {}
