// What the cluster's tests need besides the cluster. Run by itself, it installs them, for a later run without the registries.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { makeOnce } from './lock.js';
import { findPrometheus, providePrograms } from './programs.js';
import { cache, fingerprint, prepare } from './shell.js';

const GATEWAY_API = 'sigs.k8s.io/gateway-api@v1.5.1';

/** Returns the folder of the Gateway API's CRDs, which are published in its Go module. */
function provideGatewayCrds() {
  const folder = join(cache, `gateway-api-${fingerprint(GATEWAY_API)}`);
  const doneMark = join(folder, '.installed');
  makeOnce(
    folder,
    () => existsSync(doneMark),
    () => {
      mkdirSync(folder, { recursive: true });
      const { go } = providePrograms(['go']);
      prepare('fetching the Gateway API', go, ['mod', 'download', '-modcacherw', GATEWAY_API], {
        GOMODCACHE: folder,
      });
      writeFileSync(doneMark, '');
    },
  );
  return join(folder, GATEWAY_API, 'config/crd/standard');
}

/** As the variables by which tests find them. */
export function provideClusterClients() {
  const { helm, kubectl } = providePrograms(['helm', 'kubectl']);
  return { MOIM_TEST_HELM: helm, MOIM_TEST_KUBECTL: kubectl };
}

export function provideClusterTools() {
  return {
    ...provideClusterClients(),
    MOIM_TEST_TRAEFIK: providePrograms(['traefik']).traefik,
    MOIM_TEST_PROMETHEUS: findPrometheus(),
    MOIM_TEST_GATEWAY_CRDS: provideGatewayCrds(),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) provideClusterTools();
