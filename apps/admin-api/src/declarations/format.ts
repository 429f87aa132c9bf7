/** What a declaration may say. `moim apply` and the controller read it, and the CRDs are generated from it. */
import { expecting, reasonOfIssue } from '@moim/admin-client';
import { type DeclaredKind, RegistryError, registryName, variableName } from '@moim/registry';
import { cores, duration, size } from '@moim/service';
import { z } from 'zod';
import { permissionSchema, roleSchema } from '../access/permissions';
import { memberName } from '../access/store/accounts';
import { printable } from '../api/requests';
import { filePath } from '../deployments/deployments.schema';
import { registrationSchema } from '../external-agents/external-agents.schema';
import { audiencesSchema } from '../tenants/audiences.schema';

export const GROUP = 'moim.dev';
export const VERSION = 'v1alpha1';

/** In one apply, or in one namespace. */
export const MOST_DECLARATIONS = 1000;

const resourceName = z
  .string()
  .regex(/^[a-z\d]([a-z\d.-]{0,251}[a-z\d])?$/, 'expected lower-case letters, digits, "-" or "."');

const namespaceName = z.string().regex(/^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/, "expected a namespace's name");

const reference = z.strictObject({ name: resourceName });
const keyReference = z.strictObject({ name: resourceName, key: z.string().min(1).max(253) });

/** As in Kubernetes, it may be written as a number. */
const amountIn = (unit: typeof size) =>
  z
    .union([z.number(), z.string()])
    .transform(String)
    .transform((text, context) => {
      const { data, error } = unit.safeParse(text);
      if (text === '0' || data !== undefined) return data ?? 0;
      context.addIssue(error.issues[0]?.message ?? error.message);
      return z.NEVER;
    });

/** YAML would turn 1.10 into 1.1 before Moim sees it. */
const quotedText = z.string('expected a text. Put it between quotes');

const name = registryName.optional().describe('Its name in Moim, if that is not metadata.name');

const control = {
  adopt: z.boolean().default(false).describe('Take the object over if it exists and no source manages it'),
  suspend: z.boolean().default(false).describe('Compare it, and change nothing'),
};

const inTenant = {
  tenant: registryName.optional().describe('By default the one that the namespace is bound to'),
  ...control,
};

const ofAgent = z
  .enum(['Stop', 'Keep', 'Delete'])
  .default('Stop')
  .describe('When it is pruned: Stop (the default) keeps its tasks, Keep lets it serve, Delete erases it');

const ofAccess = z
  .enum(['Delete', 'Keep'])
  .default('Delete')
  .describe('When it is pruned: Delete (the default) ends the access, and Keep does not');

const tenant = z.strictObject({
  name,
  quotas: z
    .strictObject({
      workflows: z.int32().min(0),
      cpu: amountIn(cores),
      memory: amountIn(size),
      turns: z.int32().min(0),
      storage: amountIn(size),
    })
    .partial()
    .default({})
    .describe('One that is left out is no limit'),
  audiences: audiencesSchema.default([]).describe('Those that its agents may name in a token'),
  namespaces: z.array(namespaceName).max(64).default([]).describe('Their resources belong to this tenant'),
  deletionPolicy: z
    .enum(['Keep', 'Delete'])
    .default('Keep')
    .describe('When it is pruned: Keep (the default), or Delete, after which its name cannot be used again'),
  ...control,
});

const permissions = z.array(permissionSchema).max(64).default([]);

const tenantRole = z
  .strictObject({
    member: memberName.optional().describe("A member's name. Give this or group"),
    group: printable(256).optional().describe('A group of the identity provider'),
    role: roleSchema,
    allow: permissions.describe('Permissions beyond the role'),
    deny: permissions.describe('Permissions of the role that are left out'),
    deletionPolicy: ofAccess,
    ...inTenant,
  })
  .refine(({ member, group }) => (member === undefined) !== (group === undefined), 'needs member or group')
  .refine(({ role, deny }) => role !== 'owner' || deny.length === 0, {
    path: ['deny'],
    error: expecting('owner-has-all'),
  });

const externalAgent = z.strictObject({
  name,
  ...registrationSchema.pick({
    cardUrl: true,
    credentialHeader: true,
    listed: true,
    concurrency: true,
    users: true,
  }).shape,
  credentialFrom: z.strictObject({ secretKeyRef: keyReference }).optional(),
  timeout: duration
    .pipe(z.number().max(86_400_000, 'is longer than the limit of 24h'))
    .prefault('5m')
    .describe('For a turn, and for its wait in the queue'),
  deletionPolicy: ofAgent,
  ...inTenant,
});

const workflow = z.strictObject({
  name,
  folder: z.string().min(1).optional().describe('Only for "moim apply": a folder, relative to this file'),
  filesFrom: z
    .array(z.strictObject({ configMapRef: reference, path: filePath.optional() }))
    .max(32)
    .default([])
    .describe('Each key of these ConfigMaps is a file, in the folder that path names'),
  files: z
    .record(filePath, quotedText)
    .default({})
    .describe('Texts by path. They replace files from elsewhere'),
  manifest: z
    .looseObject({
      env: z.record(z.string(), quotedText).nullish(),
      a2a: z.looseObject({ version: quotedText.optional() }).nullish(),
    })
    .default({})
    .describe('Keys of moim.yaml. They are merged into that file, if there is one'),
  secretsFrom: z
    .array(z.strictObject({ secretRef: reference }))
    .max(32)
    .default([])
    .describe('Each key of these Secrets is a secret of the workflow'),
  secrets: z
    .array(z.strictObject({ name: variableName, secretKeyRef: keyReference }))
    .max(256)
    .default([])
    .describe('Single keys of Secrets, under names of your choice'),
  deletionPolicy: ofAgent,
  ...inTenant,
});

export const SPECS = {
  Tenant: tenant.describe('A team, with its quotas, its audiences and its namespaces'),
  TenantRole: tenantRole.describe('The role of a member or a group in a tenant'),
  ExternalAgent: externalAgent.describe('An A2A agent that runs elsewhere'),
  Workflow: workflow.describe('A workflow, with its code and its secrets'),
  Grant: z
    .strictObject({
      agent: registryName.describe('An agent of this tenant'),
      caller: z
        .string()
        .normalize()
        .refine(
          (text) => text.split('/').every((part, index) => index < 2 && registryName.safeParse(part).success),
          'expected a workflow, as tenant/name or as a name in this tenant',
        )
        .describe('The workflow that may call it, as tenant/name. It must name the agent in its calls'),
      deletionPolicy: ofAccess,
      ...inTenant,
    })
    .describe("A tenant's consent that a workflow calls one of its agents"),
} satisfies Record<DeclaredKind, z.ZodType>;

export type Spec<Kind extends DeclaredKind> = z.output<(typeof SPECS)[Kind]>;

const metadata = z.object({ name: resourceName, namespace: namespaceName.optional() });

const resource = <Kind extends string, Schema extends z.ZodType>(kind: Kind, spec: Schema) =>
  z.strictObject({
    apiVersion: z.literal(`${GROUP}/${VERSION}`),
    kind: z.literal(kind),
    metadata,
    spec: z.preprocess((value) => value ?? {}, spec),
    status: z.unknown().optional(),
  });

const declarationSchema = z.discriminatedUnion(
  'kind',
  [
    resource('Tenant', SPECS.Tenant),
    resource('TenantRole', SPECS.TenantRole),
    resource('ExternalAgent', SPECS.ExternalAgent),
    resource('Workflow', SPECS.Workflow),
    resource('Grant', SPECS.Grant),
  ],
  `expected one of ${Object.keys(SPECS).join(', ')}`,
);

export type Declaration = z.output<typeof declarationSchema>;

/** A misspelt key also leaves the right one missing, and the spelling is the cause. */
export function faultOf({ issues }: z.ZodError): RegistryError {
  const unknown = issues.find((issue) => issue.code === 'unrecognized_keys');
  const [first] = issues;
  const reason =
    first && !unknown
      ? reasonOfIssue(first)
      : { code: 'invalid' as const, values: { cause: 'is not a field that Moim knows' } };
  const path = unknown ? [...unknown.path, ...unknown.keys.slice(0, 1)] : (first?.path ?? []);
  return new RegistryError(reason).at(z.core.toDotPath(path));
}

export function parseDeclaration(content: unknown): Declaration | RegistryError {
  const { data, error } = declarationSchema.safeParse(content);
  if (!data) return faultOf(error);
  const isNamed = data.kind !== 'TenantRole' && data.kind !== 'Grant' && data.spec.name === undefined;
  const badName = isNamed && registryName.safeParse(data.metadata.name).error;
  return badName ? faultOf(badName).at('metadata.name') : data;
}

/** What even an invalid document says of itself. */
export const headerOf = (content: unknown) =>
  z
    .object({
      apiVersion: z.string().catch(''),
      kind: z.string().catch(''),
      metadata: z
        .object({ name: z.string().catch(''), namespace: z.string().optional().catch(undefined) })
        .catch({ name: '', namespace: undefined }),
    })
    .catch({ apiVersion: '', kind: '', metadata: { name: '', namespace: undefined } })
    .parse(content);
