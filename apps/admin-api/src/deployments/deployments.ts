import { Database, type Executor } from '@moim/database';
import {
  type Deployment,
  findDependencies,
  getWorkflow,
  isRollingOut,
  LARGEST_INLINE_FILE,
  listDeployments,
  lockWorkflow,
  readManifest,
  readSecrets,
  refusal,
  tenantOf,
  Vault,
  withinQuotas,
  type Workflow,
} from '@moim/registry';
import { Jobs, SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import { type Actor, demand } from '../access/actor';
import { eventAt, record } from '../audit/audit-log';
import { type AdminSettings, inlineLimitOf } from '../settings';
import { checkStoredRevision } from './allowance';
import { type DeployRequest, MOST_FILES, type SaveRequest } from './deployments.schema';
import { checkSecrets, currentOf, DeploymentRequests } from './deployment-requests';
import { LargeFiles } from './large-files';
import { checkIssuers } from './listed-issuers';
import { askForGrants, checkUpload, storeUpload, type Upload } from './uploads';
import { warningsOf } from './workflow-folder';

async function revisionBefore(transaction: Executor, workflowId: number): Promise<number> {
  const served = (await listDeployments(transaction, workflowId)).filter(({ activatedAt }) => activatedAt);
  const earlier = served.map(({ revision }) => revision).filter((each) => each < (served[0]?.revision ?? 0));
  if (earlier.length > 0) return Math.max(...earlier);
  throw refusal('no-earlier-revision');
}

/** What members do to change the code and the secrets that serve. */
@Injectable()
export class Deployments {
  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
    private readonly vault: Vault,
    private readonly jobs: Jobs,
    private readonly deploymentRequests: DeploymentRequests,
    private readonly largeFiles: LargeFiles,
  ) {}

  limits() {
    return {
      bytes: this.settings.MOIM_MAX_WORKFLOW_SIZE,
      files: MOST_FILES,
      inlineBytes: inlineLimitOf(this.settings),
      inlineFileBytes: LARGEST_INLINE_FILE,
    };
  }

  async findMissing(actor: Actor, request: SaveRequest) {
    const { tenant } = await this.check(actor, request);
    return { tenant: tenant.name, missing: await this.largeFiles.findMissing(tenant, request.files) };
  }

  async save(actor: Actor, { baseRevision, ...request }: SaveRequest) {
    const upload = await this.take(actor, request);
    const { workflow, revision, warnings } = await withinQuotas(this.database, upload.tenant, (transaction) =>
      storeUpload(transaction, actor, upload, { baseRevision, deploys: false }),
    );
    return { workflowId: workflow.id, revision, warnings: [...warningsOf(upload, {}), ...warnings] };
  }

  async deploy(actor: Actor, { secrets, baseRevision, ...request }: DeployRequest) {
    const upload = await this.take(actor, request);
    const names = Object.keys(secrets);
    if (names.length > 0) demand(actor, 'secret:write', upload.tenant.name);
    const rollout = await withinQuotas(this.database, upload.tenant, async (transaction) => {
      const { workflow, revision, warnings } = await storeUpload(transaction, actor, upload, {
        baseRevision,
        deploys: true,
      });
      const deployment = await this.deploymentRequests.request(
        transaction,
        workflow,
        revision,
        'deploy',
        secrets,
      );
      await record(transaction, actor, eventAt(workflow, 'workflow.deploy', { revision, secrets: names }));
      return { deployment, warnings: [...warningsOf(upload, secrets), ...warnings] };
    });
    this.jobs.announce('rollout', rollout.deployment.workflowId);
    return rollout;
  }

  async rollBack(actor: Actor, workflow: Workflow, wanted: number | undefined) {
    const rollout = await withinQuotas(this.database, tenantOf(workflow), async (transaction) => {
      await lockWorkflow(transaction, workflow.id);
      const revision = wanted ?? (await revisionBefore(transaction, workflow.id));
      const manifest = await readManifest(transaction, { workflowId: workflow.id, revision });
      checkStoredRevision(revision, manifest, this.settings);
      await record(transaction, actor, eventAt(workflow, 'workflow.rollback', { revision }));
      return {
        warnings: await askForGrants(transaction, actor, workflow, manifest),
        deployment: await this.deploymentRequests.request(transaction, workflow, revision, 'rollback'),
      };
    });
    this.jobs.announce('rollout', workflow.id);
    return rollout;
  }

  /** Changes the stored secrets, and rolls the sandbox if the workflow serves. If that fails, a worker undoes the change. */
  async changeSecrets(
    workflow: Workflow,
    edit: (transaction: Executor) => Promise<void>,
  ): Promise<Deployment | null> {
    const deployment = await this.database.transaction(async (transaction) => {
      await lockWorkflow(transaction, workflow.id);
      const { active, latest } = await currentOf(transaction, workflow.id);
      if (latest && isRollingOut(latest) && (latest.reason === 'deploy' || latest.reason === 'rollback')) {
        throw refusal('deploy-under-way', { revision: latest.revision });
      }
      await edit(transaction);
      if (active) return this.deploymentRequests.request(transaction, workflow, active.revision, 'secrets');
      checkSecrets(await readSecrets(transaction, this.vault, workflow.id));
      return null;
    });
    if (deployment) this.jobs.announce('rollout', workflow.id);
    return deployment;
  }

  private async take(actor: Actor, request: SaveRequest): Promise<Upload> {
    const { tenant, file } = await this.check(actor, request);
    await checkIssuers(this.database.queries, file);
    const { manifest } = file;
    const read = this.largeFiles.readerFor(tenant);
    const dependencies = await findDependencies(request.files, read, manifest.extras, (index, why) =>
      file.faultAt(['extras', index], why),
    );
    return { tenant, manifest, dependencies, files: await this.largeFiles.moveOut(tenant, request.files) };
  }

  private async check(actor: Actor, { files, workflowId }: SaveRequest) {
    const edited =
      workflowId === undefined
        ? undefined
        : await getWorkflow(this.database.queries, actor.tenants, workflowId);
    return checkUpload(actor, files, this.settings, edited);
  }
}
