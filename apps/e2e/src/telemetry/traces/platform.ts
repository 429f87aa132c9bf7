/** A platform that exports to a backend, and two agents on it. */
import { type Agent, usePlatform } from '@moim/testing';
import { testPackageIndex } from '../../package-index';
import { listen } from '@moim/testing/servers';
import { ECHO, HELD } from '@moim/testing/steps';
import { Backend } from '../backend';

export const backend = new Backend();
const env = {
  MOIM_LEASE: '2s',
  MOIM_LOG_LEVEL: 'debug',
  MOIM_MAX_CALL_DEPTH: '2',
  MOIM_OUTBOUND_ALLOW: '127.0.0.1',
  OTEL_BSP_SCHEDULE_DELAY: '50',
  OTEL_METRIC_EXPORT_INTERVAL: '1000',
};
beforeAll(async () =>
  Object.assign(env, {
    OTEL_EXPORTER_OTLP_ENDPOINT: await backend.start(),
    MOIM_PYTHON_INDEX_URL: await listen(testPackageIndex(moim.folder)),
  }),
);
export const moim = usePlatform({ env });

export let echo: Agent, held: Agent;
beforeAll(async () => {
  const mcp = { tools: [{ name: 'echo', inputSchema: { type: 'object', properties: { question: {} } } }] };
  [echo, held] = await Promise.all([
    moim.deploy(ECHO, { name: 'echo', manifest: { mcp } }),
    moim.deploy(HELD),
  ]);
});
