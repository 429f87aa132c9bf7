import { Blobs } from '@moim/blobs';
import { Database } from '@moim/database';
import {
  adoptDependencies,
  blobFinderFor,
  blobTicketOf,
  type Dependencies,
  fileReaderFor,
  findEnvironment,
  findRequirements,
  issueEnvironmentPass,
  readCode,
} from '@moim/registry';
import { Passes, SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import type { FleetDeployment } from '../sandboxes/fleet';
import type { InstallCommand } from '../sandboxes/messages';
import type { WorkerSettings } from '../settings';

/** Tells a sandbox what to install: a stored environment if there is one for its platform, and else how to build that. */
@Injectable()
export class InstallOrders {
  constructor(
    @Inject(SETTINGS) private readonly settings: WorkerSettings,
    private readonly database: Database,
    private readonly blobs: Blobs,
    private readonly passes: Passes,
  ) {}

  async dependenciesOf(deployment: FleetDeployment): Promise<Dependencies> {
    const { queries } = this.database;
    const { notes, tenantId } = deployment;
    if (notes.dependencies) return notes.dependencies;
    const { files, dependencies, lock } = await readCode(queries, deployment);
    if (dependencies) return (notes.dependencies = dependencies);
    // Release 0.1.0 has stored this revision. It read only requirements.txt, and kept the versions of the first install.
    const found = await findRequirements(
      files,
      fileReaderFor(queries, this.blobs, tenantId),
      lock ?? undefined,
    );
    await adoptDependencies(queries, deployment, found);
    return this.dependenciesOf(deployment);
  }

  /** `platform` is what the sandbox has said of itself. */
  async commandFor(deployment: FleetDeployment, platform = ''): Promise<InstallCommand> {
    const { tenantId, workflowId, testOf, manifest } = deployment;
    const { passes, settings } = this;
    const { MOIM_SANDBOX_START_TIMEOUT: startTimeoutMs } = settings;
    const { source, key, inputs, extras, pins } = await this.dependenciesOf(deployment);
    const place = {
      tenantId,
      workflowId: testOf ?? workflowId,
      key,
      platform: `${manifest.sandbox.image ?? ''} ${platform}`,
    };
    const stored = source ? await findEnvironment(this.database.queries, place) : undefined;
    const mustBuild = source !== null && stored?.platform !== place.platform;
    const pass = issueEnvironmentPass(passes, { ...place, builderId: deployment.id }, startTimeoutMs);
    return {
      type: 'install',
      gatewayUrl: settings.MOIM_SANDBOX_GATEWAY_URL,
      indexUrl: settings.MOIM_PYTHON_INDEX_URL,
      startTimeoutMs,
      lock: pins ?? null,
      extras,
      isProject: source !== null && source !== 'requirements.txt',
      environment: stored ? blobTicketOf(passes, stored, startTimeoutMs) : null,
      build: mustBuild ? { source, inputs, pass, egressAccount: `${deployment.id}:${pass}` } : null,
    };
  }

  /** The command's body: the small files, and a ticket for each of the others. */
  async filesFor(deployment: FleetDeployment): Promise<string> {
    const { files } = await readCode(this.database.queries, deployment);
    const blobOf = await blobFinderFor(this.database.queries, deployment.tenantId, files);
    const lifetimeMs = this.settings.MOIM_SANDBOX_START_TIMEOUT;
    return JSON.stringify(
      files.map((file) =>
        'content' in file ? file : { ...file, ...blobTicketOf(this.passes, blobOf(file), lifetimeMs) },
      ),
    );
  }
}
