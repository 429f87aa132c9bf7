export { Batcher } from './batcher';
export {
  columns,
  Database,
  type Executor,
  isDatabaseOutage,
  isRefusedData,
  type Statement,
} from './database';
export { migrate } from './migrate';
