import { isDeepStrictEqual } from 'node:util';
import type { SandboxImage } from '@moim/registry';
import { log, logRetried, Routine } from '@moim/service';
import { DriverError, imageFor, type Listing, SandboxDriver, type SandboxSpec } from '../driver';
import { accountsOf } from './accounts';
import { asDriverError, connectToKubernetes, type KubernetesApi, unlessMissing } from './api';
import { DISCARD_GRACE_SECONDS, isAtRest, readListing } from './listing';
import {
  budgetFor,
  deploymentFor,
  fingerprintOf,
  LABELS,
  objectNameOf,
  secretFor,
  type Template,
} from './objects';
import { pinnedHostsOf } from './pinned-hosts';
import type { KubernetesDriverSettings } from '../../driver-settings/kubernetes';

/** Of a Deployment's ready pods, Kubernetes removes those with the lowest cost first. */
const LEAVES_FIRST = { metadata: { annotations: { 'controller.kubernetes.io/pod-deletion-cost': '-1' } } };

const LOOK_MS = 5000;
/** Reading every pod is most of an idle worker's work. So while nothing is under way, the watches are trusted for this long. */
const MOST_REST_MS = 120_000;
/** A pod changes several times as it starts, and a rollout starts many. One listing serves all of a burst. */
export const GATHER_MS = 200;

/**
 * Sandboxes as pods, with a Deployment for each of Moim's deployments. A turn fails on the word that its sandbox is
 * gone, so every listing is a consistent read. A watch only says when to read again.
 */
export class KubernetesDriver extends SandboxDriver {
  readonly isolates = true;
  private listing: Listing = { asOf: -Infinity, sandboxes: [], groups: new Map() };
  private readonly relisting = new Routine('listing sandbox pods', () => this.relist());
  private readonly looking = new Routine('looking for changes of sandbox pods', () => this.look());
  /** What the listing was read from, and where in the API's history. */
  private templates: unknown;
  private versions: { pods?: string; deployments?: string } = {};
  private isConnected: (name: string) => boolean = () => false;
  private hasWatchFailed = false;
  private isAwaited = false;
  private gathering: NodeJS.Timeout | undefined;
  private readonly closing = new AbortController();
  private readonly own: { namespace: string; labelSelector: string };

  private constructor(
    private readonly api: KubernetesApi,
    private readonly namespace: string,
    private readonly templateName: string,
    private readonly images: SandboxImage[],
  ) {
    super();
    this.own = { namespace, labelSelector: `${LABELS.template}=${templateName}` };
  }

  /** It also comes up while the API is away. */
  static async create(settings: KubernetesDriverSettings): Promise<KubernetesDriver> {
    const { MOIM_SANDBOX_NAMESPACE: namespace, MOIM_SANDBOX_TEMPLATE: templateName } = settings;
    const driver = new KubernetesDriver(
      await connectToKubernetes(),
      namespace,
      templateName,
      settings.MOIM_SANDBOX_IMAGES,
    );
    await driver.relisting.once();
    driver.looking.every(LOOK_MS);
    driver.watch('pods', '/api/v1');
    driver.watch('deployments', '/apis/apps/v1');
    return driver;
  }

  list(isConnected?: (name: string) => boolean): Promise<Listing> {
    if (isConnected) this.isConnected = isConnected;
    return Promise.resolve(this.listing);
  }

  lookAgain(): void {
    this.isAwaited = true;
    if (!this.listing.outage) this.relistSoon();
  }

  /** The Deployment is made empty and filled last, so that its Secret and its budget are there before its pods. */
  async ensure(spec: SandboxSpec): Promise<void> {
    const image = imageFor(spec, this.images)?.name;
    return this.write(async ({ apps, core, policy, apply, mergePatch }) => {
      const { namespace } = this;
      const name = objectNameOf(spec.deploymentId);
      const template = await this.readTemplate(image);
      template.hostAliases = await pinnedHostsOf(template.pod);
      const current =
        (await apps.readNamespacedDeployment({ namespace, name }).catch(unlessMissing)) ??
        (await apps.createNamespacedDeployment({
          namespace,
          body: deploymentFor({ ...spec, replicas: 0 }, template),
        }));
      const owned = { namespace, name, fieldManager: 'moim', force: true };
      await Promise.all([
        core.patchNamespacedSecret({ ...owned, body: secretFor(spec, current) }, apply),
        policy.patchNamespacedPodDisruptionBudget(
          { ...owned, body: budgetFor(spec, template, current) },
          apply,
        ),
      ]);
      if (current.spec?.replicas === spec.replicas) return;
      for (const pod of spec.spare ?? [])
        await core
          .patchNamespacedPod({ namespace, name: pod, body: LEAVES_FIRST }, mergePatch)
          .catch(unlessMissing);

      // Running pods keep their template: a new one would replace them, with their conversations.
      const body = current.spec?.replicas
        ? {
            metadata: { ...current.metadata, resourceVersion: undefined },
            spec: { ...current.spec, replicas: spec.replicas },
          }
        : deploymentFor(spec, template);
      await apps.replaceNamespacedDeployment({ namespace, name, body });
    });
  }

  closeIndex(name: string): Promise<void> {
    const body = { metadata: { labels: { [LABELS.installing]: null } } };
    return this.write(({ core, mergePatch }) =>
      core.patchNamespacedPod({ namespace: this.namespace, name, body }, mergePatch),
    );
  }

  discard(name: string): Promise<void> {
    const request = { namespace: this.namespace, name, gracePeriodSeconds: DISCARD_GRACE_SECONDS };
    return this.write(({ core }) => core.deleteNamespacedPod(request).catch(unlessMissing));
  }

  /** Pods go first: the garbage collector would give them their whole grace period, which cannot be taken back. */
  async remove(deploymentId: string): Promise<void> {
    for (const each of this.listing.sandboxes)
      if (each.deploymentId === deploymentId) await this.discard(each.name);
    const request = { namespace: this.namespace, name: objectNameOf(deploymentId) };
    await this.write(({ apps }) => apps.deleteNamespacedDeployment(request).catch(unlessMissing));
  }

  async close(): Promise<void> {
    this.closing.abort();
    await Promise.all([this.looking.stop(), this.relisting.stop()]);
  }

  private watch(kind: 'pods' | 'deployments', group: string): void {
    const { namespace, labelSelector } = this.own;
    const watcher = {
      query: () => ({ labelSelector, resourceVersion: this.versions[kind] }),
      onChange: () => this.relistSoon(),
      onFailure: () => void (this.hasWatchFailed = true),
    };
    void this.api.watch(`${group}/namespaces/${namespace}/${kind}`, watcher, this.closing.signal);
  }

  /** The templates are not watched. Reading them also shows whether the API still answers. */
  private async look(): Promise<void> {
    const { listing, hasWatchFailed } = this;
    this.hasWatchFailed = false;
    const mayRest =
      !hasWatchFailed &&
      performance.now() - listing.asOf < MOST_REST_MS &&
      isAtRest(listing, this.isConnected);
    if (!mayRest || !isDeepStrictEqual(await this.readTemplates().catch(() => null), this.templates))
      this.relisting.request();
  }

  /** It fails at once while the API is known to be away. After it, a listing shows what it did. */
  private async write(change: (api: KubernetesApi) => Promise<unknown>): Promise<void> {
    if (this.listing.outage) throw new DriverError(this.listing.outage);
    try {
      await change(this.api);
    } catch (error) {
      throw error instanceof DriverError ? error : asDriverError(error);
    } finally {
      await this.relisting.once();
    }
  }

  private async readTemplate(image?: string): Promise<Template> {
    const { namespace, templateName } = this;
    const name = image ? `${templateName}-${image}` : templateName;
    const found = await this.api.core.readNamespacedPodTemplate({ namespace, name });
    return { name: templateName, image, pod: found.template ?? {}, accounts: accountsOf(found) };
  }

  /** During an upgrade of the chart, an image's template may be gone while this worker still has its name. */
  private async readTemplates() {
    const others = this.images.map(({ name }) => this.readTemplate(name).catch(unlessMissing));
    const templates = await Promise.all([this.readTemplate(), ...others]);
    const fingerprints = new Map(
      templates.flatMap((each) => (each ? [[each.image, fingerprintOf(each)]] : [])),
    );
    return { fingerprints, accounts: templates[0].accounts };
  }

  /** They only explain why a pod waits, so the listing does without them. */
  private async listWarnings() {
    const events = await this.api.core
      .listNamespacedEvent({ namespace: this.namespace, fieldSelector: 'type=Warning' })
      .catch(logRetried("listing the sandboxes' events"));
    return events?.items ?? [];
  }

  private relistSoon(): void {
    this.gathering ??= setTimeout(() => {
      this.gathering = undefined;
      this.relisting.request();
    }, GATHER_MS).unref();
  }

  private async relist(): Promise<void> {
    const { core, apps } = this.api;
    const asOf = performance.now();
    const { listing: before, isAwaited } = this;
    this.isAwaited = false;
    try {
      const [templates, deploymentList, podList] = await Promise.all([
        this.readTemplates(),
        apps.listNamespacedDeployment(this.own),
        core.listNamespacedPod(this.own),
      ]);
      const [deployments, pods] = [deploymentList.items, podList.items];
      const warnings = pods.some(({ status }) => status?.phase === 'Pending')
        ? await this.listWarnings()
        : [];
      this.listing = {
        asOf,
        ...readListing({ deployments, pods, warnings, ...templates }),
      };
      this.templates = templates;
      this.versions = {
        pods: podList.metadata?.resourceVersion,
        deployments: deploymentList.metadata?.resourceVersion,
      };
    } catch (error) {
      const { problem } = asDriverError(error);
      if (!this.listing.outage)
        log.warn({ problem }, 'sandbox pods cannot be listed. Those that run go on serving');
      this.listing = { ...this.listing, outage: problem };
    }
    if (isAwaited || !isDeepStrictEqual({ ...before, asOf }, { ...this.listing, asOf })) this.emit('change');
  }
}
