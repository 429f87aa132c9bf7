import { TasksModule } from '@moim/tasks';
import { Module } from '@nestjs/common';
import { TestRunsModule } from '../test-runs/test-runs.module';
import { DownloadsController, UploadsController } from './files.controller';
import { MemberFiles } from './member-files';
import { StoreController } from './store.controller';

@Module({
  imports: [TasksModule, TestRunsModule],
  controllers: [UploadsController, DownloadsController, StoreController],
  providers: [MemberFiles],
})
export class FilesModule {}
