/** The chart's CustomResourceDefinitions, from the schemas that admin-api checks declarations with. */
import { stringify } from 'yaml';
import type { Interfaces } from '../interfaces';
import type { Schema } from '../json-schema';

const column = (name: string, jsonPath: string, type = 'string') => ({ name, type, jsonPath });
const ready = (field: string) => `.status.conditions[?(@.type=="Ready")].${field}`;
const TENANT = column('Tenant', '.status.tenant');

const OWN_COLUMNS: Record<string, object[]> = {
  Tenant: [column('Namespaces', '.spec.namespaces')],
  TenantRole: [
    TENANT,
    column('Member', '.spec.member'),
    column('Group', '.spec.group'),
    column('Role', '.spec.role'),
  ],
  ExternalAgent: [TENANT, column('Card', '.spec.cardUrl')],
  Workflow: [TENANT, column('Revision', '.status.revision', 'integer')],
  Grant: [TENANT, column('Agent', '.spec.agent'), column('Caller', '.spec.caller')],
};

/**
 * Kubernetes takes only "structural" schemas. Patterns are left out, because its dialect differs, and so are defaults,
 * so that a resource stays as it is in Git. Moim checks the rest, and reports it in the status.
 */
function structural(schema: Schema): object {
  const { description, properties, additionalProperties: others, items, anyOf } = schema;
  const types = anyOf?.map(({ type }) => type) ?? [schema.type].flat();
  if (types.includes('number') && types.includes('string'))
    return { description, 'x-kubernetes-int-or-string': true };
  if (anyOf) {
    const [main, ...rest] = anyOf.filter(({ type }) => type !== 'null');
    if (!main || rest.length > 0) throw new Error(`A CRD cannot have ${JSON.stringify(anyOf)}`);
    return { ...structural({ description, ...main }), nullable: true };
  }
  const isOpen = typeof others === 'object';
  return {
    type: schema.type,
    description,
    enum: schema.enum,
    maxItems: schema.maxItems,
    required: schema.required,
    items: items && structural(items),
    properties:
      properties &&
      Object.fromEntries(Object.entries(properties).map(([key, each]) => [key, structural(each)])),
    additionalProperties: isOpen && !properties ? structural(others) : undefined,
    'x-kubernetes-preserve-unknown-fields': isOpen && properties ? true : undefined,
  };
}

function definitionOf(
  { group, version, resourceStatus }: Interfaces['declarations'],
  kind: string,
  spec: Schema,
) {
  const singular = kind.toLowerCase();
  const openAPIV3Schema = {
    type: 'object',
    description: spec.description,
    required: spec.required && ['spec'],
    properties: {
      spec: structural(spec),
      // Without it, kstatus would take a resource that the controller has not seen yet for a ready one.
      status: { ...structural(resourceStatus), default: { observedGeneration: -1 } },
    },
  };
  const additionalPrinterColumns = [
    ...(OWN_COLUMNS[kind] ?? []),
    column('Ready', ready('status')),
    column('Status', ready('message')),
    column('Age', '.metadata.creationTimestamp', 'date'),
  ];
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: {
      name: `${singular}s.${group}`,
      annotations: {
        'helm.sh/resource-policy': 'keep',
        'argocd.argoproj.io/sync-options': 'Prune=false,Delete=false',
      },
    },
    spec: {
      group,
      scope: 'Namespaced',
      names: { kind, singular, plural: `${singular}s`, categories: ['moim'] },
      versions: [
        {
          name: version,
          served: true,
          storage: true,
          subresources: { status: {} },
          additionalPrinterColumns,
          schema: { openAPIV3Schema },
        },
      ],
    },
  };
}

export function crds({ declarations }: Interfaces): string {
  const documents = Object.entries(declarations.specs).map(([kind, spec]) =>
    stringify(definitionOf(declarations, kind, spec), {
      aliasDuplicateObjects: false,
      version: '1.1',
      directives: false,
    }),
  );
  return ['# Written by "npm run generate".\n', ...documents].join('---\n');
}
