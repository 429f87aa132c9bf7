/** What the controller asks of the Kubernetes API. It lists no Secret, and writes nothing but statuses. */
import type { DeclaredKind } from '@moim/registry';
import { formatSize, loadKubernetesClient } from '@moim/service';
import { z } from 'zod';
import { GROUP, MOST_DECLARATIONS, VERSION } from '../declarations/format';
import { invalid, NotYet, Unreadable } from '../declarations/outcomes';
import type { ReferenceReader } from '../declarations/references';
import { type Status, statusSchema } from '../declarations/status-format';

const TIMEOUT_MS = 10_000;
/** A resource may have 1.5 MB, and a tenant must not be able to fill admin-api's memory. */
const PAGE = 20;
const MOST_BYTES = 32 * 1024 * 1024;

const resourceSchema = z.object({
  apiVersion: z.string(),
  kind: z.string(),
  metadata: z.object({
    name: z.string(),
    namespace: z.string(),
    generation: z.int(),
    resourceVersion: z.string(),
  }),
  spec: z.unknown().optional(),
  status: statusSchema.optional().catch(undefined),
});

export type Resource = z.output<typeof resourceSchema>;

const pageSchema = z.object({
  items: z.array(resourceSchema),
  metadata: z.object({ continue: z.string().optional() }),
});

/** A timeout has a numeric code too. */
const statusOf = (error: unknown) => z.object({ code: z.int().min(300) }).safeParse(error).data?.code;

function unreadable(error: unknown, namespace: string): Unreadable {
  if (error instanceof Unreadable) return error;
  const status = statusOf(error);
  if (status === 403)
    return new Unreadable(
      `Moim may not read the namespace ${namespace}. It must exist, and have a RoleBinding of the ClusterRole moim-gitops to admin-api's service account.`,
    );
  if (status === 404)
    return new Unreadable(`The namespace ${namespace} or one of Moim's CRDs does not exist.`);
  const answer = status === undefined ? 'does not answer' : `answers with status ${status}`;
  return new Unreadable(`The Kubernetes API ${answer} for the namespace ${namespace}.`);
}

const pathOf = (kind: string, namespace: string) => ({
  group: GROUP,
  version: VERSION,
  namespace,
  plural: `${kind.toLowerCase()}s`,
});

export async function connectToCluster() {
  const { client, configuration } = await loadKubernetesClient(TIMEOUT_MS);
  const core = new client.CoreV1Api(configuration);
  const custom = new client.CustomObjectsApi(configuration);

  async function listAll(namespace: string, kinds: DeclaredKind[]): Promise<Resource[]> {
    const resources: Resource[] = [];
    let bytes = 0;
    for (const kind of kinds) {
      let next: string | undefined;
      do {
        const request = { ...pathOf(kind, namespace), limit: PAGE, _continue: next };
        const { items, metadata } = pageSchema.parse(await custom.listNamespacedCustomObject(request));
        resources.push(...items);
        bytes += Buffer.byteLength(JSON.stringify(items));
        if (resources.length > MOST_DECLARATIONS || bytes > MOST_BYTES)
          throw new Unreadable(
            `The namespace ${namespace} passes the limit of ${MOST_DECLARATIONS} declarations or ${formatSize(MOST_BYTES)}.`,
          );
        next = metadata.continue;
      } while (next);
    }
    return resources;
  }

  return {
    /** All of them or none. */
    async list(namespace: string, kinds: DeclaredKind[]): Promise<Resource[]> {
      try {
        const resources = await listAll(namespace, kinds);
        // Asked afterwards, because its deletion may have begun to empty it while it was listed.
        const { metadata } = await core.readNamespace({ name: namespace });
        if (metadata?.deletionTimestamp) throw new Unreadable(`The namespace ${namespace} is being deleted.`);
        return resources;
      } catch (error) {
        throw unreadable(error, namespace);
      }
    },

    readerIn:
      (namespace: string): ReferenceReader =>
      (kind, name) =>
        (kind === 'Secret'
          ? core.readNamespacedSecret({ namespace, name })
          : core.readNamespacedConfigMap({ namespace, name })
        ).catch((error: unknown) => {
          if (statusOf(error) === 404) throw new NotYet(`There is no ${kind} ${name} in the namespace.`);
          if (statusOf(error) === 403) throw invalid(`Moim may not read the ${kind} ${name}.`);
          throw unreadable(error, namespace);
        }),

    /** It writes nothing to a resource that has changed since it was listed. */
    async writeStatus({ kind, metadata }: Resource, status: Status): Promise<void> {
      const { name, namespace, resourceVersion } = metadata;
      const body = [
        { op: 'replace', path: '/metadata/resourceVersion', value: resourceVersion },
        { op: 'add', path: '/status', value: status },
      ];
      await custom
        .patchNamespacedCustomObjectStatus({ ...pathOf(kind, namespace), name, body })
        .catch((error: unknown) => {
          if (statusOf(error) !== 404 && statusOf(error) !== 409) throw unreadable(error, namespace);
        });
    },
  };
}

export type Cluster = Awaited<ReturnType<typeof connectToCluster>>;
