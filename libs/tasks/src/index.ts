export {
  afterEarlierTurn,
  canceled,
  failed,
  withEffects,
  withRemark,
  withRemoteOutcome,
  withSubTasks,
} from './final-statuses';
export { deleteExpiredTasks, purgeTasks } from './deletion/retention';
export { Eraser } from './erasure/eraser';
export { addPendingErasure } from './erasure/pending-erasures';
export {
  type Extent,
  findConversations,
  findCustomerPlaces,
  listCallers,
  measureSubject,
  type Subject,
} from './erasure/selection';
export { eventNamedBy, type StatusEvent, type TaskEvent } from './events';
export { type Charge, Files } from './files/files';
export { refusalOfBlob } from './files/message-files';
export { factsOf as fileFactsOf, factsOfUpload } from './files/naming';
export { fileIdIn, markOf as fileMarkOf, withoutMark as withoutFileMark } from './files/parts';
export {
  findCopy,
  findReadableFiles,
  listOwners as listFileOwners,
  listUnusedUploads,
  listUnusedUploadsFor,
  type StoredFile,
} from './files/store';
export type { FollowedTask, NumberedUpdate } from './followed-task';
export { IdleTasks } from './idle-tasks';
export type { Arrival } from './inbox/arrival';
export { Inbox } from './inbox/inbox';
export { appendLogs, LOG_LEVELS, type LogLevel, type LogLine, readLogs, trimLogs } from './logs/logs';
export {
  acknowledgePush,
  type BusyTargets,
  claimPushes,
  holdPush,
  MOST_PUSH_CLAIMS,
  postponePush,
  type PushAttempt,
  type PushClaim,
  renewPush,
} from './pushes/leases';
export { TOO_LARGE } from './pushes/configs';
export { type Push, readNextPush } from './pushes/next-push';
export { deliveryIdOf, PushConfigs } from './pushes/push-configs';
export { type Customer, customerIdOf, findCustomerId, findServedCustomer, type User } from './customers';
export {
  type CallerScope,
  NO_CUSTOMER,
  type Owner,
  SMALL_BYTES,
  type TaskScope,
  uuidOf,
  type WorkflowCaller,
} from './scope';
export {
  readRelatedRemoteTasks,
  type RemoteTask,
  type RelatedRemoteTasks,
  writeRemoteTask,
} from './store/remote';
export { listSeenCalls, measureTasks } from './statistics';
export { readTaskAt } from './store/read';
export { type FamilyMember, findTasksAtRest, readFamily } from './store/family';
export { readOrigins, type TaskOrigin } from './store/origins';
export { addStateEvent, errorTypeOf, IdleEndingTrace, reportEnding } from './state-changes';
export { RESPONSE_WITHDRAWN } from './events';
export * from './spans/index-reads';
export { expireSpans, insertSpans, purgeSpans, trimSpans } from './spans/index-writes';
export { prepareSpanDays } from './spans/partitions';
export { spansIn } from './spans/rows';
export { taskSettings } from './settings';
export type { Offer } from './store/claim';
export type { InRelay, InSandbox, Placement } from './store/placement';
export {
  type Claim,
  isTakenOver,
  mayHaveRun,
  runHasBegun,
  type PendingEnding,
  type RunningClaim,
  type StoppingClaim,
} from './store/claim-row';
export { RENEWALS_PER_LEASE, type Requeueing } from './store/leases';
export { recordHeartbeat } from './store/workers';
export type { MemoryPatch } from './store/memory';
export type { MemoryChange, MemoryObstacle } from './store/memory-changes';
export { beginReadingState, readStateItems } from './state/reading';
export { splitMemory, USER_PREFIX } from './store/user-memory';
export { listConversations, listTasksIn } from './store/conversations';
export { findConversationIds } from './store/conversation-search';
export { readRemembered } from './store/remembered';
export { readDemand } from './store/demand';
export { findWorkflowOfTask, listTasks, type TaskSummary } from './store/listing';
export {
  findQueueNeeds,
  listPausedQueues,
  pauseQueue,
  type QueueLoad,
  type QueueNeeds,
  readBacklogs,
  readDeploymentUse,
  readQueueLoads,
  routeQueue,
} from './store/queues';
export type { TurnInput } from './store/turn-input';
export { SubTasks } from './sub-tasks';
export { RANGES, type Sums, waitWithin } from './tallies/measures';
export { expireTallies, readTallies, tallyBacklogs } from './tallies/store';
export { readTokenTallies } from './tallies/token-tallies';
export {
  addCounts,
  byModel,
  kindsOf,
  type ModelCall,
  modelCallSchema,
  type ModelCounts,
  modelName,
  totalTokensOf,
} from './token-counts';
export { type NumberedCall, readTaskUsage } from './usage/task-usage';
export { TaskFeed } from './task-feed';
export { type CreatedIn, type TaskRecord } from './task-record';
export { Tasks } from './tasks';
export { TasksModule } from './tasks.module';
export { readTranscript, type TranscribedTurn } from './transcript';
export { type Commit, Turns, type WriteOutcome } from './turns';
export {
  DECISIONS,
  DOUBT_REASONS,
  ENTRY_KINDS,
  entryKey,
  type JournalEvent,
  journalTime,
  runnersEvent,
} from './journal';
export * from './approvals/announcements';
export { type Approval, Approvals, type Decider, type ListedApproval } from './approvals/approvals';
export { withCheckedRequest } from './approvals/request';
export { APPROVAL_OUTCOMES, VERDICTS } from './approvals/outcomes';
export { type CallbackBody, type CallbackOutcome, Callbacks } from './runs/callbacks';
export { type Doubt, Doubts } from './runs/doubts';
export { Runs } from './runs/runs';
export type { RunChange, RunOpening } from './store/run-commits';
export type { StoredRun } from './store/run-input';
export type { WakeUp } from './store/waking';
export { listRunsWithEffects } from './store/open-effects';
export { ENTRY_STATES, readEntries, readOpenRun } from './runs/entries';
export { readSuspensions, type Suspension, WAIT_CAUSES } from './runs/suspensions';
export { Moves, type Trial } from './runs/moves';
export { HeldTasks, type HoldsAudit } from './restore/held-tasks';
export { countHeldTasks, type HeldChoice, isHeld, listHeldTasks } from './restore/holding';
export { claimAudit, openLineage, readLineage, RESTORE_SIGNS } from './restore/lineage';
export { RestoreWatch } from './restore/restore-watch';
export { readWorkflowName } from './store/queues';
export { findTokenHolder, readCallersOf } from './store/token-holder';
export { type ApprovalFacts, readApprovalsOf } from './approvals/evidence';
export { readEffectEvents, type StoredEvent } from './evidence/effect-events';
export { ensureEvidenceSecret, readRelatives, type Relative } from './evidence/relatives';
export { parseKey } from './journal';
