/**
 * The proxy through which sandboxes reach host names. It runs among the sandboxes, under their network policies, and
 * holds none of Moim's keys.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import {
  baseUrl,
  companyProxySettings,
  duration,
  log,
  logRetried,
  port,
  readSettings,
  Routes,
} from '@moim/service';
import { EgressProxy } from './egress-proxy';
import { Gateway } from './gateway';

const settings = readSettings(
  companyProxySettings.extend({
    MOIM_PORT: port.prefault('3128'),
    MOIM_SANDBOX_GATEWAY_URL: baseUrl,
    MOIM_DRAIN_DELAY: duration.prefault('5s'),
    MOIM_DRAIN_TIMEOUT: duration.prefault('25s'),
  }),
  process.env,
);
log.setBindings({ service: 'egress-proxy' });
// One tenant's request must not end every tenant's tunnels.
process.on('unhandledRejection', logRetried('a request'));

const proxy = new EgressProxy(new Gateway(settings.MOIM_SANDBOX_GATEWAY_URL), Routes.from(settings));
log.info({ port: await proxy.listen(settings.MOIM_PORT) }, 'ready');

async function stop(): Promise<void> {
  log.info('draining');
  // Connections go on arriving until every node has heard that the pod is leaving.
  await sleep(settings.MOIM_DRAIN_DELAY);
  await proxy.drain(settings.MOIM_DRAIN_TIMEOUT);
  process.exit(0);
}
process.once('SIGTERM', () => void stop());
