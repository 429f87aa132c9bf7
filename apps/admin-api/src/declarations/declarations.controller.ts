import { Database } from '@moim/database';
import { DECLARED_KINDS, DEFAULT_TENANT, listClaims, RegistryError, registryName } from '@moim/registry';
import { Body, Controller, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs } from '../access/authorization';
import { printable } from '../api/requests';
import { Answers } from '../api/responses';
import { saveSchema } from '../deployments/deployments.schema';
import { Engine } from './engine';
import { GROUP, headerOf, MOST_DECLARATIONS, parseDeclaration, SPECS, VERSION } from './format';
import { maySee } from './kinds/kinds';
import { idOf, invalid, outcomeSchema } from './outcomes';
import { readerAmong } from './references';
import { NAMESPACE_SOURCE, type Source } from './source';
import { statusSchema } from './status-format';

const planSchema = z.strictObject({
  source: printable(256)
    .refine((name) => !name.startsWith(NAMESPACE_SOURCE), `must not begin with "${NAMESPACE_SOURCE}"`)
    .describe('It owns what it declares. The console shows this name'),
  documents: z
    .array(
      z.strictObject({
        content: z.unknown().describe('A declaration, or a Secret or ConfigMap that one names'),
        folder: saveSchema.shape.files.optional().describe('The files of its spec.folder'),
      }),
    )
    .max(MOST_DECLARATIONS),
  tenant: registryName.optional().describe('For the documents that name none'),
  adopt: z.boolean().default(false).describe('Take over objects that exist, even from another source'),
});

const applySchema = planSchema.extend({
  prune: z.array(z.string()).default([]).describe('The ids, from the plan, of undeclared objects to prune'),
  follow: z
    .boolean()
    .default(false)
    .describe('Set it when you repeat the request. A failed rollout then stays failed'),
});

const outcomesSchema = z.object({ outcomes: z.array(outcomeSchema) });

const managedSchema = z.object({
  objects: z.array(
    z.object({
      tenant: z.string(),
      kind: z.enum(DECLARED_KINDS),
      name: z.string().describe('Of a role, its subject. Of a grant, `AGENT for CALLER`'),
      source: z.string().describe(`\`${NAMESPACE_SOURCE}NAME\` for a Kubernetes namespace`),
    }),
  ),
});

const schemasSchema = z.object({
  group: z.string(),
  version: z.string(),
  specs: z.record(z.string(), z.unknown()).describe('JSON Schemas, by kind'),
  resourceStatus: z.unknown().describe("The JSON Schema of a Kubernetes resource's status"),
});

/** The tenants that the input binds namespaces to. */
function bindingsAmong(contents: unknown[]) {
  const bindings = contents
    .filter((content) => headerOf(content).kind === 'Tenant')
    .map(parseDeclaration)
    .flatMap((each) =>
      each instanceof RegistryError || each.kind !== 'Tenant'
        ? []
        : each.spec.namespaces.map((namespace) => ({
            namespace,
            tenant: each.spec.name ?? each.metadata.name,
          })),
    );
  return Map.groupBy(bindings, ({ namespace }) => namespace);
}

function sourceOf(actor: Actor, request: z.output<typeof planSchema>): Omit<Source, 'mode' | 'prunes'> {
  const contents = request.documents.map(({ content }) => content);
  const bindings = bindingsAmong(contents);
  const [first, second] = actor.tenants;
  const usual = actor.administrator ? DEFAULT_TENANT : second ? undefined : first?.name;
  return {
    name: request.source,
    actor,
    tenant: request.tenant,
    adopts: request.adopt,
    readerIn: readerAmong(contents),
    tenantOf(named, namespace) {
      const [bound, other] = bindings.get(namespace ?? '') ?? [];
      if (other) throw invalid(`The namespace ${namespace} is bound twice.`);
      if (bound && (named ?? bound.tenant) !== bound.tenant)
        throw invalid(`the namespace ${namespace} is bound to ${bound.tenant}`).at('spec.tenant');
      const tenant = named ?? bound?.tenant ?? request.tenant ?? namespace ?? usual;
      if (tenant === undefined)
        throw invalid('Say which tenant it belongs to, in spec.tenant or with --tenant.');
      return tenant;
    },
  };
}

/** A request may span tenants, so each object demands the permission that changing it by hand would need. */
@Controller('api/admin/declarations')
export class DeclarationsController {
  constructor(
    private readonly database: Database,
    private readonly engine: Engine,
  ) {}

  @Get()
  @Needs('signed-in')
  @Answers('List the objects that you can see and a source manages', managedSchema)
  async listManagedObjects(@SignedIn() actor: Actor) {
    const claims = await listClaims(
      this.database.queries,
      actor.tenants.map(({ name }) => name),
    );
    return { objects: claims.filter((claim) => maySee(actor, claim)) };
  }

  @Get('schemas')
  @Needs('signed-in')
  @Answers("Get the schema of each kind's spec", schemasSchema)
  getDeclarationSchemas() {
    const specs = DECLARED_KINDS.map((kind) => [kind, z.toJSONSchema(SPECS[kind], { io: 'input' })] as const);
    return {
      group: GROUP,
      version: VERSION,
      specs: Object.fromEntries(specs),
      resourceStatus: z.toJSONSchema(statusSchema, { io: 'input' }),
    };
  }

  @Post('plan')
  @Needs('signed-in')
  @Answers(
    'Compare declarations with what exists. Each needs the permission to change its object',
    outcomesSchema,
  )
  async planDeclarations(
    @SignedIn() actor: Actor,
    @Body({ schema: planSchema }) request: z.output<typeof planSchema>,
  ) {
    const source: Source = { ...sourceOf(actor, request), mode: 'plan', prunes: () => false };
    return { outcomes: await this.engine.run(source, request.documents) };
  }

  @Post('apply')
  @Needs('signed-in')
  @Answers('Apply declarations. Repeat it with `follow` while any is `progressing`', outcomesSchema)
  async applyDeclarations(
    @SignedIn() actor: Actor,
    @Body({ schema: applySchema }) request: z.output<typeof applySchema>,
  ) {
    const chosen = new Set(request.prune);
    const source: Source = {
      ...sourceOf(actor, request),
      mode: request.follow ? 'follow' : 'apply',
      prunes: (claim) => chosen.has(idOf(claim)),
    };
    return { outcomes: await this.engine.run(source, request.documents) };
  }
}
