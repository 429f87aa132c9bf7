import { Database } from '@moim/database';
import {
  type Claim,
  deleteSecret,
  type Deployment,
  describeProblem,
  digestOf,
  findExternalAgent,
  fingerprintOf,
  isRollingOut,
  isUnhealthy,
  listRevisions,
  listWorkflows,
  type Manifest,
  nameOf,
  readCode,
  readSecrets,
  refusal,
  type Secrets,
  type Tenant,
  Vault,
  type Workflow,
  type WorkflowFile,
  writeSecrets,
} from '@moim/registry';
import { SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import { type Actor, demand } from '../../access/actor';
import { eventAt, record } from '../../audit/audit-log';
import { currentOf } from '../../deployments/deployment-requests';
import { Deployments } from '../../deployments/deployments';
import { LargeFiles } from '../../deployments/large-files';
import { checkUpload } from '../../deployments/uploads';
import { readFolder } from '../../deployments/workflow-folder';
import { differencesOf } from '../../revisions/differences';
import type { AdminSettings } from '../../settings';
import type { Spec } from '../format';
import { type Change, type Condition, READY, secretChange } from '../outcomes';
import { AgentPruning } from './agent-pruning';
import type { Comparison, Context, Desired, Kind } from './kind';
import { filesOf, secretsOf } from './workflow-content';

interface Content {
  manifest: Manifest;
  files: WorkflowFile[];
  secrets: Secrets;
}

/** A file that has yet to be uploaded is compared like one that is no text. */
const NO_TEXT = Buffer.of(0);

/** Moim's own redeploys, for new keys or a new runner, change nothing that is declared. */
const isAskedFor = (deployment: Deployment) =>
  isRollingOut(deployment) && ['deploy', 'rollback', 'secrets'].includes(deployment.reason);

function conditionOfDeployment(deployment: Deployment): Condition {
  const { revision, progress, problem } = deployment;
  if (isRollingOut(deployment)) return { state: 'progressing', message: `Revision ${revision}: ${progress}` };
  if (!isUnhealthy(deployment) || !problem)
    return { ...READY, message: `Revision ${revision} serves.`, revision };
  const message = `The sandbox of revision ${revision} does not start: ${describeProblem(problem)}`;
  return { state: 'failed', message, problem, revision };
}

@Injectable()
export class WorkflowKind implements Kind<Spec<'Workflow'>> {
  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
    private readonly vault: Vault,
    private readonly deployments: Deployments,
    private readonly largeFiles: LargeFiles,
    private readonly pruning: AgentPruning,
  ) {}

  async resolve(spec: Spec<'Workflow'>, context: Context): Promise<Desired> {
    const { actor, tenant, name, references } = context;
    demand(actor, 'workflow:read', tenant.name);
    if (spec.secrets.length + spec.secretsFrom.length > 0) demand(actor, 'secret:write', tenant.name);
    const files = await filesOf(spec, context);
    const file = readFolder(files, this.settings.MOIM_MAX_WORKFLOW_SIZE);
    const { manifest } = file;
    for (const [key, own] of [
      ['name', name],
      ['tenant', tenant.name],
    ] as const) {
      if ((manifest[key] ?? own) !== own)
        throw file.faultAt([key], `must be ${own} as in the declaration, or be left out`);
    }
    checkUpload(actor, files, this.settings);
    const secrets = await secretsOf(spec, references);
    return {
      content: [fingerprintOf(files), secrets],
      secretNames: Object.keys(secrets),
      compare: ({ secretNames }) => this.compare(context, { manifest, files, secrets }, secretNames),
    };
  }

  prune(claim: Claim, actor: Actor, tenant: Tenant): Promise<boolean> {
    return this.pruning.prune(claim, actor, tenant);
  }

  private async compare(context: Context, content: Content, setBefore: string[]): Promise<Comparison> {
    const { actor, tenant, name } = context;
    const [workflow] = await listWorkflows(this.database.queries, [tenant], name);
    const { current, revision, held } = workflow
      ? await this.read(workflow)
      : { held: new Map<string, string>() };
    const missingFiles = await this.largeFiles.findMissing(tenant, content.files);
    const code = await this.compareCode(tenant, content, missingFiles, workflow, revision);
    const set = Object.entries(content.secrets).filter(([key, value]) => held.get(key) !== value);
    const unset = setBefore.filter((key) => held.has(key) && !Object.hasOwn(content.secrets, key));
    const changes = [
      ...(workflow && !current ? [{ field: 'state', from: 'not serving', to: 'serving' }] : []),
      ...code,
      ...set.map(([key]) => secretChange(`secret ${key}`, held.has(key), true)),
      ...unset.map((key) => secretChange(`secret ${key}`, true, false)),
    ];
    const then = (next: Comparison['next']) => ({ exists: workflow !== undefined, changes, next });

    const isDeploying = current !== undefined && isRollingOut(current) && current.reason !== 'secrets';
    if (!workflow || !current || code.length > 0 || (isDeploying && set.length > 0)) {
      if (missingFiles.length > 0)
        return then({ state: 'waiting', message: 'Its large files have yet to be uploaded.', missingFiles });
      const request = {
        files: content.files,
        secrets: content.secrets,
        baseRevision: workflow ? undefined : 0,
      };
      return then(async () => ({ rollout: (await this.deployments.deploy(actor, request)).deployment }));
    }
    // A secret is removed only once the new code serves, because the old code may need it.
    if (isDeploying || changes.length === 0) return then(conditionOfDeployment(current));
    return then(() => this.changeSecrets(actor, workflow, Object.fromEntries(set), unset));
  }

  /** What serves, or will once the rollout that is under way has ended. */
  private async read(workflow: Workflow) {
    const { queries } = this.database;
    if (await findExternalAgent(queries, workflow.id))
      throw refusal('is-external', { workflow: nameOf(workflow) });
    const { active, served, latest } = await currentOf(queries, workflow.id);
    // The latest is read last, and may have taken the traffic in between.
    const current = latest && (isAskedFor(latest) || latest.state === 'active') ? latest : active;
    const secrets =
      current && isRollingOut(current)
        ? this.vault.openAll(workflow.id, current.sealedSecrets)
        : await readSecrets(queries, this.vault, workflow.id);
    return { current, revision: (current ?? served)?.revision, held: new Map(Object.entries(secrets)) };
  }

  private async compareCode(
    tenant: Tenant,
    content: Content,
    missing: string[],
    workflow?: Workflow,
    revision?: number,
  ): Promise<Change[]> {
    const { queries } = this.database;
    let before: WorkflowFile[] = [];
    if (workflow && revision !== undefined) {
      const stored = (await listRevisions(queries, workflow.id)).find(({ number }) => number === revision);
      // Only a short cut: a release that adds a key to the manifest gives the same files another digest.
      if (stored?.digest === digestOf(content)) return [];
      before = (await readCode(queries, { workflowId: workflow.id, revision })).files;
    }
    const read = this.largeFiles.readerFor(tenant);
    const differences = await differencesOf(before, content.files, (file) =>
      'sha256' in file && missing.includes(file.sha256) ? Promise.resolve(NO_TEXT) : read(file),
    );
    return differences.map(({ path, change, patch }) => ({
      field: `file ${path}`,
      from: change === 'added' ? null : '(file)',
      to: change === 'removed' ? null : '(file)',
      patch: patch ?? undefined,
    }));
  }

  private async changeSecrets(actor: Actor, workflow: Workflow, set: Secrets, unset: string[]) {
    demand(actor, 'secret:write', workflow.tenant);
    const rollout = await this.deployments.changeSecrets(workflow, async (transaction) => {
      await writeSecrets(transaction, this.vault, workflow.id, set);
      for (const name of Object.keys(set))
        await record(transaction, actor, eventAt(workflow, 'secret.set', { name }));
      for (const name of unset) {
        await deleteSecret(transaction, workflow.id, name);
        await record(transaction, actor, eventAt(workflow, 'secret.unset', { name }));
      }
    });
    return { rollout };
  }
}
