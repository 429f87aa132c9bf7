import { isDeepStrictEqual } from 'node:util';
import { Database, type Executor } from '@moim/database';
import {
  abandonRollout,
  DEFAULT_TENANT,
  type Deployment,
  type DeploymentReason,
  ensureWorkflow,
  insertDeployment,
  isRollingOut,
  isUnhealthy,
  listDeployments,
  lockWorkflow,
  readManifest,
  readSecrets,
  RegistryError,
  saveRevision,
  schemaProblem,
  type Secrets,
  summariseDeployments,
  type Tenant,
  Vault,
  type Workflow,
} from '@moim/registry';
import { Jobs, SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import type { Member } from '../access/members';
import type { AdminSettings } from '../settings';
import { excessOf } from './allowance';
import { type DeployRequest, MOST_FILES } from './deployments.schema';
import type { ManifestFile } from './manifest-file';
import { readFolder, warningsOf } from './workflow-folder';

const MOST_SECRETS = 256;
const MOST_SECRET_BYTES = 512 * 1024;

function tenantFor({ tenants }: Member, file: ManifestFile): Tenant {
  const name = file.manifest.tenant ?? (tenants.length === 1 ? tenants[0]?.name : DEFAULT_TENANT);
  const tenant = tenants.find((each) => each.name === name);
  if (tenant) return tenant;
  throw file.faultAt(
    ['tenant'],
    `you have no tenant named ${name}. Create it with "moim tenants create ${name}"`,
  );
}

/** They become a process's environment, which the system bounds. */
function checkSecrets(secrets: Secrets): void {
  if (
    Object.keys(secrets).length > MOST_SECRETS ||
    Buffer.byteLength(JSON.stringify(secrets)) > MOST_SECRET_BYTES
  ) {
    throw new RegistryError('too-large', `A workflow may have ${MOST_SECRETS} secrets, of 512 KiB together.`);
  }
}

function checkTools(file: ManifestFile): void {
  for (const [index, { inputSchema }] of file.manifest.mcp.tools.entries()) {
    const problem = schemaProblem(inputSchema);
    if (problem !== undefined)
      throw file.faultAt(['mcp', 'tools', index, 'inputSchema'], `is not a usable JSON Schema: ${problem}`);
  }
}

const currentOf = async (transaction: Executor, workflowId: number) =>
  (await summariseDeployments(transaction, [workflowId]))(workflowId);

/** Asks for deployments. A worker brings each up, and the deploy hooks then give it the traffic. */
@Injectable()
export class Deployments {
  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
    private readonly vault: Vault,
    private readonly jobs: Jobs,
  ) {}

  limits() {
    return { bytes: this.settings.MOIM_MAX_WORKFLOW_SIZE, files: MOST_FILES };
  }

  async deploy(member: Member, { files, secrets }: DeployRequest) {
    const file = readFolder(files, this.settings.MOIM_MAX_WORKFLOW_SIZE);
    const { manifest } = file;
    const tenant = tenantFor(member, file);
    checkTools(file);
    const excess = excessOf(manifest, this.settings);
    if (excess) throw file.faultAt(['sandbox', excess.key], excess.problem);
    const deployment = await this.change(async (transaction) => {
      const { id } = await ensureWorkflow(transaction, tenant, manifest.name);
      const { active } = await currentOf(transaction, id);
      const revision = await saveRevision(transaction, id, { manifest, files }, active?.revision);
      return this.rollOut(transaction, id, revision, 'deploy', secrets);
    });
    return { deployment, warnings: warningsOf(manifest, secrets) };
  }

  rollBack({ id }: Workflow, wanted: number | undefined): Promise<Deployment> {
    return this.change(async (transaction) => {
      await lockWorkflow(transaction, id);
      const served = (await listDeployments(transaction, id)).filter(({ activatedAt }) => activatedAt);
      const earlier = served
        .map(({ revision }) => revision)
        .filter((each) => each < (served[0]?.revision ?? 0));
      if (wanted === undefined && earlier.length === 0) {
        throw new RegistryError('conflict', 'No earlier revision has served. Name the revision to deploy.');
      }
      const revision = wanted ?? Math.max(...earlier);
      const excess = excessOf(await readManifest(transaction, { workflowId: id, revision }), this.settings);
      if (excess)
        throw new RegistryError('invalid', `Revision ${revision}: sandbox.${excess.key}: ${excess.problem}.`);
      return this.rollOut(transaction, id, revision, 'rollback');
    });
  }

  /** Changes the stored secrets, and rolls the sandbox if the workflow serves. */
  changeSecrets(
    { id }: Workflow,
    edit: (transaction: Executor) => Promise<void>,
  ): Promise<Deployment | null> {
    return this.change(async (transaction) => {
      await lockWorkflow(transaction, id);
      const { active, latest } = await currentOf(transaction, id);
      if (latest && isRollingOut(latest) && (latest.reason === 'deploy' || latest.reason === 'rollback')) {
        throw new RegistryError(
          'conflict',
          `Revision ${latest.revision} is being deployed. Try again when it is done.`,
        );
      }
      await edit(transaction);
      if (active) return this.rollOut(transaction, id, active.revision, 'secrets');
      checkSecrets(await readSecrets(transaction, this.vault, id));
      return null;
    });
  }

  private async change<T extends Deployment | null>(work: (transaction: Executor) => Promise<T>): Promise<T> {
    const deployment = await this.database.transaction(work);
    if (deployment) this.jobs.announce('rollout', deployment.workflowId);
    return deployment;
  }

  /** The latest wish wins. One that is already granted, or on its way, starts nothing. */
  private async rollOut(
    transaction: Executor,
    workflowId: number,
    revision: number,
    reason: DeploymentReason,
    addedSecrets: Secrets = {},
  ): Promise<Deployment> {
    const secrets = { ...(await readSecrets(transaction, this.vault, workflowId)), ...addedSecrets };
    checkSecrets(secrets);
    const isSame = (other: Deployment) =>
      other.revision === revision &&
      isDeepStrictEqual(this.vault.openAll(workflowId, other.sealedSecrets), secrets);

    const { active, latest } = await currentOf(transaction, workflowId);
    if (latest && isRollingOut(latest) && isSame(latest)) return latest;
    await abandonRollout(transaction, workflowId, 'a later deploy took its place');
    if (active && isSame(active) && !isUnhealthy(active)) return active;
    const sealedSecrets = this.vault.sealAll(workflowId, secrets);
    return insertDeployment(transaction, { workflowId, revision, reason, sealedSecrets });
  }
}
