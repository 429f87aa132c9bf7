/** Every name that Moim's telemetry uses, once. No attribute holds content, or an id that a client chose. */

export const CONTRACT_VERSION = '1';

export const ATTRIBUTES = {
  method: 'a2a.method.name',
  protocolVersion: 'a2a.protocol.version',
  taskId: 'a2a.task.id',
  taskState: 'a2a.task.state',
  referenceTaskIds: 'a2a.message.reference_task_ids',
  errorType: 'error.type',
  binding: 'moim.binding',
  dialect: 'moim.dialect',
  artifactId: 'moim.artifact.id',
  deliveryId: 'moim.push.delivery_id',
  deliveryAttempt: 'moim.push.attempt',
  turn: 'moim.turn.number',
  contractVersion: 'moim.telemetry.contract.version',
} as const;

export const SPANS = {
  turn: 'invoke_workflow',
  toolCall: 'tools/call',
  push: 'push',
} as const;

export const EVENTS = {
  lineage: 'moim.artifact.lineage',
} as const;
