export { BatchColumns, type BatchValues } from './batch-columns';
export { Batcher } from './batcher';
export { fromNow, now } from './clock';
export {
  ConnectionError,
  isDatabaseOutage,
  isDeadlock,
  isDuplicateIn,
  isForeignKeyViolation,
  isLockTimeout,
  isRefusedData,
  outageReasonOf,
} from './connections/errors';
export { parseDatabaseUrl } from './connections/url';
export { type AuditHook, Database, type Executor, runIn, type StatementRunner } from './database';
export { migrate } from './migrate';
export { anyOf, anyOfQuery, drivingBatch, hasRow, NO_FLATTENING, unindexed } from './planner';
export { listStatements, type Statement, statement, variants } from './statements';
