/** Which tenant each namespace belongs to, as the operator's Tenant resources say. */
import { type Claim, RegistryError } from '@moim/registry';
import { parseDeclaration } from '../declarations/format';
import { NAMESPACE_SOURCE } from '../declarations/source';

export class Bindings {
  /** By namespace, its tenant. */
  readonly tenants = new Map<string, string>();
  /** By tenant, why one of its namespaces is not bound. */
  readonly faults = new Map<string, string>();
  private readonly listed = new Map<string, string[]>();

  /** `managed` has the tenants that the operator's namespace has claimed. A resource that was refused binds nothing. */
  constructor(
    private readonly operatorNamespace: string,
    resources: unknown[],
    private readonly managed: Set<string>,
  ) {
    for (const each of resources.map(parseDeclaration)) {
      if (each instanceof RegistryError || each.kind !== 'Tenant') continue;
      const { name = each.metadata.name, namespaces } = each.spec;
      if (managed.has(name)) this.listed.set(name, [...(this.listed.get(name) ?? []), ...namespaces]);
    }
    for (const [tenant, namespaces] of this.listed) {
      for (const namespace of namespaces) {
        const fault = this.faultOf(tenant, namespace);
        if (fault) this.faults.set(tenant, fault);
        else this.tenants.set(namespace, tenant);
      }
    }
  }

  /** Whether a namespace has claimed it that no longer belongs to its tenant. An invalid Tenant unbinds nothing. */
  isOrphaned({ kind, tenant, source }: Claim): boolean {
    if (kind === 'Tenant' || !source.startsWith(NAMESPACE_SOURCE)) return false;
    const namespace = source.slice(NAMESPACE_SOURCE.length);
    return !this.managed.has(tenant) || this.listed.get(tenant)?.includes(namespace) === false;
  }

  private faultOf(tenant: string, namespace: string): string | undefined {
    if (namespace === this.operatorNamespace)
      return `${namespace} is Moim's own namespace, and holds its keys.`;
    const [other] = [...this.listed].find(([name, own]) => name !== tenant && own.includes(namespace)) ?? [];
    return other && `The tenant ${other} names the namespace ${namespace} too, so neither has it.`;
  }
}
