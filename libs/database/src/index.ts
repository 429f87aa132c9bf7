export { Batcher } from './batcher';
export { columns, Database, type Executor, isDatabaseOutage, type Statement } from './database';
export { migrate } from './migrate';
