/** Says of a step's call to a model what the contract says, and counts it in the metrics. */
import { ATTRIBUTES, type Facts, fits, measure, measureAmount, OTHER } from '@moim/telemetry';
import { CappedLabel } from './capped-label';
import { errorOf } from './step-requests';
import type { Timing } from './timings';

const models = new CappedLabel();

export function describeModelCall(timing: Timing): Facts {
  const { api, operation = 'chat', model, peer, status, failed, tokens, firstTokenMs } = timing;
  return {
    operation,
    provider: api,
    model: fits(ATTRIBUTES.model, model) ? model : OTHER,
    peer,
    httpStatus: status,
    errorType: errorOf(timing) ?? (failed ? OTHER : undefined),
    inputTokens: tokens?.input,
    cacheReadTokens: tokens?.cacheRead,
    cacheWriteTokens: tokens?.cacheWrite,
    outputTokens: tokens?.output,
    tokensEstimated: tokens?.estimated === true || undefined,
    firstTokenMs: firstTokenMs === undefined ? undefined : Math.round(firstTokenMs),
  };
}

export function measureModelCall(facts: Facts, tookMs: number): void {
  const { workflow, model, operation, firstTokenMs, inputTokens, outputTokens } = facts;
  const labels = { ...facts, model: models.of(workflow, model) };
  measure('modelCalls', labels, tookMs);
  if (firstTokenMs !== undefined) measure('firstTokens', labels, Math.min(firstTokenMs, tookMs));
  if (inputTokens !== undefined) measureAmount('callTokens', { ...labels, tokenType: 'input' }, inputTokens);
  if (outputTokens !== undefined && operation !== 'embeddings')
    measureAmount('callTokens', { ...labels, tokenType: 'output' }, outputTokens);
}
