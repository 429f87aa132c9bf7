import { allowList } from './allow-list';
import { telemetryReference } from './telemetry-reference';

/** The files that the telemetry contract decides, by their paths. */
export const FROM_THE_CONTRACT = {
  'deploy/collector/allow-list.yaml': allowList(),
  'docs/telemetry-reference.md': telemetryReference(),
};
