export { BatchColumns, type BatchValues } from './batch-columns';
export { Batcher } from './batcher';
export { fromNow, now } from './clock';
export {
  type AuditHook,
  Database,
  type Executor,
  isDatabaseOutage,
  isDeadlock,
  isForeignKeyViolation,
  isLockTimeout,
  isRefusedData,
  runIn,
  type StatementRunner,
} from './database';
export { migrate } from './migrate';
export { anyOf, anyOfQuery, hasRow, NO_FLATTENING, unindexed } from './planner';
export { listStatements, type Statement, statement, variants } from './statements';
