export { Batcher } from './batcher';
export {
  Database,
  type Executor,
  isDatabaseOutage,
  isDeadlock,
  isLockTimeout,
  isRefusedData,
  type Runner,
  type Witness,
} from './database';
export { migrate } from './migrate';
export { columns, jsonArray, type Statement, variants } from './statements';
