/** Every name that Moim's telemetry uses, once. No attribute holds content, or an id that a client chose. */

export const CONTRACT_VERSION = '1';

export const ATTRIBUTES = {
  method: 'a2a.method.name',
  protocolVersion: 'a2a.protocol.version',
  taskId: 'a2a.task.id',
  taskState: 'a2a.task.state',
  errorType: 'error.type',
  dialect: 'moim.dialect',
  turn: 'moim.turn.number',
  contractVersion: 'moim.telemetry.contract.version',
} as const;

export const SPANS = {
  turn: 'invoke_workflow',
} as const;
