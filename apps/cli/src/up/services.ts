/** The three services, the same programs as in production, with the settings that tie them together here. */
import { createHmac } from 'node:crypto';
import { join } from 'node:path';
import { MASTER } from '../examples/bank';
import { installedAt } from '../installation';
import { type Keys, markerOf } from './data-folder';
import type { ProcessSpec } from './kept-process';
import type { Listener, Plan } from './plan';
import { databaseUrlOf, type Places, redisUrlOf } from './stores';

/** As in the image. Node would size it by the machine's memory, at up to twice this and for no more speed. */
const YOUNG_HEAP = '--max-semi-space-size=32';

/** A setting that the user may give. */
const unlessSet = (name: string, value: string | undefined) => ({
  [name]: [process.env[name], value].find(Boolean),
});

/** Behind a public URL on another host, only the user knows where gRPC is reached. */
function grpcAddress(url: string): string | undefined {
  const { host, hostname } = new URL(url);
  const publicHost = URL.parse(process.env.MOIM_PUBLIC_URL ?? '')?.hostname ?? hostname;
  return publicHost === hostname || publicHost === 'localhost' ? host : undefined;
}

/** The user's own, or else one that is the same at every start. */
const tokenOf = (given: string | undefined, purpose: string, { serviceKey }: Keys): string =>
  given?.length ? given : createHmac('sha256', serviceKey).update(purpose).digest('hex');

export const telemetryTokenOf = (keys: Keys): string =>
  tokenOf(process.env.MOIM_TELEMETRY_TOKEN, 'telemetry token', keys);

export const metricsTokenOf = (keys: Keys): string =>
  tokenOf(process.env.MOIM_METRICS_TOKEN, 'metrics token', keys);

export function serviceSpecs(plan: Plan, places: Places, keys: Keys, restoreId?: string): ProcessSpec[] {
  const { gateways, admin, workers, programs } = plan;
  const { dataDir, runtimeDir } = places;
  const shared = {
    MOIM_DATABASE_URL: databaseUrlOf(places),
    MOIM_REDIS_URL: redisUrlOf(places),
    MOIM_SERVICE_KEY: keys.serviceKey,
    ...unlessSet('MOIM_SPAN_INDEX_URL', admin.url),
    MOIM_TELEMETRY_TOKEN: telemetryTokenOf(keys),
    // Sandboxes reach the metrics' ports, and the metrics name every tenant's workflows.
    MOIM_METRICS_TOKEN: metricsTokenOf(keys),
    ...unlessSet('MOIM_PUBLIC_URL', gateways[0].url),
    ...unlessSet('MOIM_RESTORE_ID', restoreId),
    ...unlessSet('MOIM_DRAIN_TIMEOUT', '3s'),
    // Sandboxes here reach every port, so a proxy can prove itself only with MOIM_PROXY_KEY.
    MOIM_PROXY_PORT: undefined,
    MOIM_GRPC_PROXY_PORT: undefined,
  };
  const service =
    (name: ProcessSpec['name'], env: NodeJS.ProcessEnv) =>
    (at: Listener, index: number): ProcessSpec => ({
      name,
      command: [process.execPath, YOUNG_HEAP, installedAt('dist', name, 'main.js'), markerOf(runtimeDir)],
      env: { ...shared, ...env, MOIM_HOST: at.host, MOIM_PORT: String(at.port) },
      logFile: join(dataDir, 'logs', `${name}-${index + 1}.log`),
      stopSignal: 'SIGTERM',
      readyUrl: `${at.url}/readyz`,
    });

  const gateway = (at: Plan['gateways'][number], index: number) =>
    service('gateway', {
      ...unlessSet('MOIM_DEFAULT_AGENT', plan.examples ? MASTER : undefined),
      ...unlessSet('MOIM_GRPC_PUBLIC_ADDRESS', grpcAddress(gateways[0].grpc.url)),
      MOIM_GRPC_PORT: String(at.grpc.port),
    })(at, index);
  const adminApi = service('admin-api', {
    ...unlessSet('MOIM_ADMIN_URL', admin.url),
    MOIM_ADMIN_TOKEN: keys.adminToken,
    MOIM_ENCRYPTION_KEY: keys.encryptionKey,
    MOIM_GATEWAY_URL: gateways[0].url,
    // No collector holds spans back here.
    ...unlessSet('MOIM_TELEMETRY_AUDIT_GRACE', '15s'),
  });
  const worker = service('task-worker', {
    MOIM_ENCRYPTION_KEY: keys.encryptionKey,
    ...unlessSet('MOIM_SANDBOX_GATEWAY_URL', gateways[0].url),
    MOIM_SANDBOX_KEY: keys.sandboxKey,
    MOIM_SANDBOX_DRIVER: 'local',
    MOIM_SANDBOX_DIR: join(runtimeDir, 'sandboxes'),
    MOIM_RUNNER_DIR: installedAt('apps', 'sandbox'),
    MOIM_DATA_DIR: dataDir,
    MOIM_PYTHON: programs.python,
    MOIM_UV: programs.uv,
    MOIM_BWRAP: programs.bwrap,
  });
  return [...gateways.map(gateway), adminApi(admin, 0), ...workers.map(worker)].map((spec, index) => {
    const { host, port } = plan.metrics[index] ?? {};
    return { ...spec, env: { ...spec.env, MOIM_METRICS_HOST: host, MOIM_METRICS_PORT: port?.toString() } };
  });
}
