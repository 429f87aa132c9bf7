export { Batcher } from './batcher';
export {
  columns,
  Database,
  type Executor,
  isDatabaseOutage,
  isDeadlock,
  isRefusedData,
  type Runner,
  type Statement,
  type Witness,
} from './database';
export { migrate } from './migrate';
