/** What depends on the installation's key: every service comes to the same result, and no caller can foresee it. */
import { createHmac, hash, randomBytes } from 'node:crypto';
import type { AttributeKey } from './contract/attributes';

let secret = randomBytes(32).toString('hex');
let ratio = 0;

export function useInstallation(key: string, samplingRatio: number): void {
  secret = createHmac('sha256', key).update('telemetry').digest('hex');
  ratio = samplingRatio;
}

/** It is always cut short, which leaves no way to extend it. So it needs no HMAC, which costs several times as much. */
const keyed = (text: string, length: number) => hash('sha256', secret + text).slice(0, length);

/** Stands for an id that may hold anything. Each attribute has its own, or one could be used to look up another's. */
export const pseudonymOf = (attribute: AttributeKey, id: string): string =>
  `h:${keyed(`id ${attribute} ${id}`, 24)}`;

/** The gateway's word to the worker, carried by a sandbox, that a task has called this sub-task. */
export const receiptFor = (parentTaskId: string, taskId: string): string =>
  `${taskId}.${keyed(`receipt ${parentTaskId} ${taskId}`, 24)}`;

/** The sub-task, if the receipt is genuine. */
export function readReceipt(parentTaskId: string, receipt: string): string | undefined {
  const [taskId = ''] = receipt.split('.');
  return receipt === receiptFor(parentTaskId, taskId) ? taskId : undefined;
}

/** No sampled flag counts, and neither does a trace id that was chosen to be high or low. */
export const isSampled = (traceId: string): boolean =>
  ratio >= 1 || (ratio > 0 && parseInt(keyed(`trace ${traceId}`, 8), 16) < ratio * 2 ** 32);
