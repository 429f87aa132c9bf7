/** Which tenant each namespace belongs to, as the operator's Tenant resources say. */
import { type Claim, RegistryError } from '@moim/registry';
import { parseDeclaration } from '../declarations/format';
import { NAMESPACE_SOURCE } from '../declarations/source';

export class Bindings {
  /** By namespace, its tenant. */
  readonly tenants = new Map<string, string>();
  /** By tenant, why one of its namespaces is not bound. */
  readonly faults = new Map<string, string>();
  /** By tenant, a new namespace that its suspended or refused resource names. */
  readonly withheld = new Map<string, string>();
  /** `tenants`, and the namespaces that rest while their Tenant is invalid or about to be pruned. */
  readonly lasting: Map<string, string>;
  private readonly listed = new Map<string, string[]>();

  /**
   * `managed` has the tenants that the operator's namespace has claimed, and no other gets a namespace. A resource that is
   * suspended or `refused` keeps only what was bound `before`.
   */
  constructor(
    private readonly operatorNamespace: string,
    resources: { content: unknown; refused: boolean }[],
    private readonly managed: Set<string>,
    before: Map<string, string>,
  ) {
    for (const { content, refused } of resources) {
      const each = parseDeclaration(content);
      if (each instanceof RegistryError || each.kind !== 'Tenant') continue;
      const { name = each.metadata.name, namespaces, suspend } = each.spec;
      if (!managed.has(name)) continue;
      const listed = this.listed.get(name) ?? [];
      this.listed.set(name, listed);
      for (const namespace of namespaces) {
        if ((suspend || refused) && before.get(namespace) !== name) this.withheld.set(name, namespace);
        else listed.push(namespace);
      }
    }
    for (const [tenant, namespaces] of this.listed) {
      for (const namespace of namespaces) {
        const fault = this.faultOf(tenant, namespace);
        if (fault) this.faults.set(tenant, fault);
        else this.tenants.set(namespace, tenant);
      }
    }
    const resting = [...before].filter(([, tenant]) => managed.has(tenant) && !this.listed.has(tenant));
    this.lasting = new Map([...resting, ...this.tenants]);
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
