import { rmSync } from 'node:fs';
import type { Agent } from './agent';
import { addressForPods, helm, kubectl, nodeAddress, uniqueName } from './cluster';
import { Installation } from './installation';
import { until } from './until';

/** The chart in a namespace of its own, which enforces Pod Security `restricted`. Tests reach it by node ports. */
export class Release extends Installation {
  readonly namespace = uniqueName();
  readonly sandboxNamespace = `${this.namespace}-sandboxes`;
  /** Where pods find the servers that tests start. */
  host: string;
  private found: Installation['run'];

  get run() {
    return this.found;
  }

  async prepare(): Promise<void> {
    this.host = await addressForPods();
    await this.ledger.start(this.host);
    await this.createNamespace();
  }

  async createNamespace(): Promise<void> {
    await kubectl(['create', 'namespace', this.namespace]);
    await kubectl(['label', 'namespace', this.namespace, 'pod-security.kubernetes.io/enforce=restricted']);
  }

  /** A NetworkPolicy rule for a server of the test's. */
  rule(...ports: number[]) {
    return { cidr: `${this.host}/32`, ports };
  }

  /** Installs or upgrades. Values that it is not given stay as they were. */
  async apply(values?: object, ...flags: string[]): Promise<string> {
    const install = [
      'upgrade',
      '--install',
      'moim',
      'charts/moim',
      '--reuse-values',
      '--wait',
      '--timeout=4m',
    ];
    return this.helm([...install, ...flags], values);
  }

  /** With Services of the test's own, so that the release needs no value for them. */
  async connect(): Promise<void> {
    const node = await nodeAddress();
    const expose = async (component: string, port: number) => {
      const service = {
        apiVersion: 'v1',
        kind: 'Service',
        metadata: { name: `outside-${component}` },
        spec: { type: 'NodePort', selector: { 'app.kubernetes.io/component': component }, ports: [{ port }] },
      };
      const nodePort = await this.kubectl(
        ['apply', '--filename=-', '--output=jsonpath={.spec.ports[0].nodePort}'],
        service,
      );
      const url = `http://${node}:${nodePort}`;
      await until(() =>
        fetch(`${url}/readyz`, { signal: AbortSignal.timeout(2000) }).then(
          ({ ok }) => ok,
          () => false,
        ),
      );
      return url;
    };
    await this.kubectl(['apply', '--filename=-'], {
      apiVersion: 'networking.k8s.io/v1',
      kind: 'NetworkPolicy',
      metadata: { name: 'outside' },
      spec: {
        podSelector: { matchLabels: { 'app.kubernetes.io/component': 'admin-api' } },
        ingress: [{ from: [this.host, node].map((address) => ({ ipBlock: { cidr: `${address}/32` } })) }],
      },
    });
    this.found = {
      gatewayUrls: [await expose('gateway', 8080)],
      adminUrl: await expose('admin-api', 8081),
      adminToken: (await this.keys())['admin-token'],
    };
    this.cliEnv = { MOIM_URL: this.found.adminUrl, MOIM_TOKEN: this.found.adminToken };
  }

  async dispose(): Promise<void> {
    this.ledger.stop();
    rmSync(this.folder, { recursive: true, force: true });
    await kubectl([
      'delete',
      'namespace',
      this.namespace,
      this.sandboxNamespace,
      '--ignore-not-found',
      '--wait=false',
    ]);
  }

  helm(args: string[], values?: object) {
    return helm(['--namespace', this.namespace, ...args], values);
  }

  kubectl(args: string[], stdin?: object | string) {
    return kubectl(['--namespace', this.namespace, ...args], stdin);
  }

  inSandboxes(args: string[], stdin?: object) {
    return kubectl(['--namespace', this.sandboxNamespace, ...args], stdin);
  }

  /** As a drain does, it asks again while the budget refuses. Kubernetes counts a pod a moment after it has become ready. */
  async evict(name: string): Promise<void> {
    await until(() =>
      this.evictOnce(name).then(
        () => true,
        (error: Error) => (error.message.includes('disruption budget') ? false : Promise.reject(error)),
      ),
    );
  }

  evictOnce(name: string) {
    const path = `/api/v1/namespaces/${this.sandboxNamespace}/pods/${name}/eviction`;
    return kubectl(['create', '--raw', path, '--filename=-'], {
      apiVersion: 'policy/v1',
      kind: 'Eviction',
      metadata: { name },
    });
  }

  async keys(): Promise<Record<string, string>> {
    const { data } = JSON.parse(await this.kubectl(['get', 'secret/moim-keys', '--output=json']));
    return Object.fromEntries(Object.entries<string>(data).map(([name, value]) => [name, atob(value)]));
  }

  /** Every Deployment, ReplicaSet, pod, Secret and disruption budget that was made for the workflow. */
  async objectsOf({ workflowId }: Pick<Agent, 'workflowId'>, deploymentIds?: string[]): Promise<any[]> {
    deploymentIds ??= await this.deploymentsOf(workflowId);
    const { items } = JSON.parse(
      await this.inSandboxes([
        'get',
        'deployments,replicasets,pods,secrets,poddisruptionbudgets',
        '--output=json',
      ]),
    );
    return items.filter(({ metadata }) => deploymentIds.some((id) => metadata.name.includes(id)));
  }

  async podsOf(agent: Pick<Agent, 'workflowId'>): Promise<any[]> {
    return (await this.objectsOf(agent)).filter(({ kind }) => kind === 'Pod');
  }

  async deploymentsOf(workflowId: number): Promise<string[]> {
    const query = `select id from deployments where workflow_id = ${workflowId}`;
    const psql = [
      'exec',
      'moim-postgresql-0',
      '--',
      'psql',
      '--username=moim',
      '--tuples-only',
      '--no-align',
      '--command',
    ];
    return (await this.kubectl([...psql, query])).split('\n').filter(Boolean);
  }
}
