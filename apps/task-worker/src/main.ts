import 'reflect-metadata';
import { runService } from '@moim/service';
import { workerSettings } from './settings';
import { WorkerModule } from './worker.module';

runService({ name: 'task-worker', settings: workerSettings, module: WorkerModule });
