import { format, resolveConfig } from 'prettier';
import type { Interfaces } from '../interfaces';
import { allowList } from './allow-list';
import { clientTypes } from './client-types';
import { crds } from './crds';
import { apiReference, cliReference, settingsReference } from './references';
import { telemetryReference } from './telemetry-reference';

const formatted =
  (write: (interfaces: Interfaces) => string) => async (interfaces: Interfaces, filepath: string) =>
    format(write(interfaces), { ...(await resolveConfig(filepath)), filepath });

/** What "npm run generate" writes, by path. */
export const GENERATED: Record<string, (interfaces: Interfaces, path: string) => string | Promise<string>> = {
  'charts/moim/files/crds.yaml': formatted(crds),
  'deploy/collector/allow-list.yaml': allowList,
  'docs/admin-api.md': formatted(apiReference),
  'docs/cli.md': formatted(cliReference),
  'docs/moim.schema.json': formatted(({ manifest }) => JSON.stringify(manifest)),
  'docs/settings.md': formatted(settingsReference),
  'docs/telemetry-reference.md': telemetryReference,
  'libs/admin-client/src/admin-api.generated.ts': clientTypes,
};
