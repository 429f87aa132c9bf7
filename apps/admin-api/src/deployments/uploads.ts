/** From an uploaded folder to a stored revision. */
import { reason } from '@moim/admin-client';
import type { Executor } from '@moim/database';
import {
  calleesOf,
  DEFAULT_TENANT,
  type Dependencies,
  ensureWorkflow,
  findExternalAgent,
  listGrantsOf,
  type Manifest,
  nameOf,
  readManifest,
  refusal,
  requestGrants,
  saveRevision,
  schemaProblem,
  type Tenant,
  tenantOf,
  withdrawRequests,
  type Workflow,
  type WorkflowFile,
} from '@moim/registry';
import { type Actor, demand } from '../access/actor';
import { eventAt, record } from '../audit/audit-log';
import type { AdminSettings } from '../settings';
import { excessOf, unknownImageOf } from './allowance';
import type { ManifestFile } from './manifest-file';
import { currentOf } from './deployment-requests';
import { issuerWarningsOf } from './listed-issuers';
import { readFolder } from './workflow-folder';

export interface Upload {
  tenant: Tenant;
  manifest: Manifest;
  files: WorkflowFile[];
  dependencies: Dependencies;
}

/** Any owner can add a member to their tenant, which must not bring that member's next deploy and secrets there. */
function tenantFor(actor: Actor, file: ManifestFile): Tenant {
  const [first, second] = actor.tenants;
  const usual = actor.administrator ? DEFAULT_TENANT : undefined;
  const name = file.manifest.tenant ?? (second ? usual : first?.name);
  const tenant = actor.tenants.find((each) => each.name === name);
  if (tenant) {
    demand(actor, 'workflow:write', tenant.name);
    return tenant;
  }
  if (file.manifest.tenant === undefined)
    throw file.faultAt(
      ['tenant'],
      `is required, because you are in several: ${actor.tenants.map((each) => each.name).join(', ')}`,
    );
  const advice = actor.administrator
    ? `Create it with "moim tenants create ${name}"`
    : '"moim whoami" lists yours';
  throw file.faultAt(['tenant'], `you have no tenant named ${name}. ${advice}`);
}

function tenantOfEdited(actor: Actor, file: ManifestFile, workflow: Workflow): Tenant {
  demand(actor, 'workflow:write', workflow.tenant);
  const { name, tenant = workflow.tenant } = file.manifest;
  const problem = (own: string) => reason('name-must-stay', { name: own });
  if (name !== workflow.name) throw file.faultAt(['name'], problem(workflow.name));
  if (tenant !== workflow.tenant) throw file.faultAt(['tenant'], problem(workflow.tenant));
  return tenantOf(workflow);
}

export function checkUpload(
  actor: Actor,
  files: WorkflowFile[],
  settings: AdminSettings,
  edited?: Workflow,
): { tenant: Tenant; file: ManifestFile } {
  const file = readFolder(files, settings.MOIM_MAX_WORKFLOW_SIZE);
  const { manifest } = file;
  const tenant = edited ? tenantOfEdited(actor, file, edited) : tenantFor(actor, file);
  for (const [index, { inputSchema }] of manifest.mcp.tools.entries()) {
    const problem = schemaProblem(inputSchema);
    if (problem !== undefined)
      throw file.faultAt(['mcp', 'tools', index, 'inputSchema'], `is not a usable JSON Schema: ${problem}`);
  }
  const excess = excessOf(manifest, settings);
  if (excess) throw file.faultAt(['sandbox', excess.key], reason('past-limit', excess));
  const image = unknownImageOf(manifest, settings);
  if (image) throw file.faultAt(['sandbox', 'image'], reason('unknown-image', image));
  return { tenant, file };
}

/** Asks for the grants that a revision needs, and returns a warning for each that it does not have. */
export async function askForGrants(
  transaction: Executor,
  actor: Actor,
  workflow: Workflow,
  { calls }: Manifest,
) {
  for (const callee of await requestGrants(transaction, workflow, calls))
    await record(transaction, actor, eventAt(workflow, 'grant.request', { callee }));
  const wanted = calleesOf(workflow.tenant, calls);
  return (await listGrantsOf(transaction, workflow.id)).flatMap(({ calleeTenant, calleeName, state }) => {
    const callee = `${calleeTenant}/${calleeName}`;
    if (state === 'granted' || !wanted.includes(callee)) return [];
    return state === 'requested'
      ? `It cannot call ${callee} until ${calleeTenant} runs "moim grants approve ${nameOf(workflow)} ${callee}".`
      : `It cannot call ${callee}: ${calleeTenant} has ${state} that.`;
  });
}

/**
 * It needs the lock on the tenant's quotas, and leaves the workflow locked. A deploy of what serves keeps that
 * revision. What is saved is always the latest, which is the one that gets tested.
 */
export async function storeUpload(
  transaction: Executor,
  actor: Actor,
  upload: Upload,
  { baseRevision, deploys }: { baseRevision: number | undefined; deploys: boolean },
) {
  const { tenant, manifest } = upload;
  const workflow = await ensureWorkflow(transaction, tenant, manifest.name);
  if (await findExternalAgent(transaction, workflow.id))
    throw refusal('is-external', { workflow: nameOf(workflow) });

  const { active } = await currentOf(transaction, workflow.id);
  const { revision, isNew, latest } = await saveRevision(
    transaction,
    workflow,
    upload,
    deploys ? active?.revision : undefined,
  );
  if (baseRevision !== undefined && baseRevision !== latest && revision !== latest) {
    if (baseRevision === 0) throw refusal('workflow-taken', { tenant: tenant.name }).at('name');
    throw refusal('newer-revision', { base: baseRevision, latest });
  }
  if (isNew) await record(transaction, actor, eventAt(workflow, 'revision.save', { revision }));

  const stillAsked = active ? (await readManifest(transaction, active)).calls : [];
  await withdrawRequests(transaction, workflow, [...manifest.calls, ...stillAsked]);
  const warnings = await askForGrants(transaction, actor, workflow, manifest);
  return { workflow, revision, warnings: [...warnings, ...(await issuerWarningsOf(transaction, manifest))] };
}
