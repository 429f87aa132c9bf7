import { setTimeout as sleep } from 'node:timers/promises';
import { loadKubernetesClient } from '@moim/service';
import { z } from 'zod';
import { DriverError } from '../driver';

const TIMEOUT_MS = 5000;
const REWATCH_MS = 1000;

/** A timeout has a numeric code too, and a 401 may have no body. */
const refusalSchema = z.object({ code: z.int().min(300), body: z.string().catch('') });

interface Watcher {
  query: () => { labelSelector: string; resourceVersion: string | undefined };
  onChange: () => void;
  onFailure: () => void;
}

export async function connectToKubernetes() {
  const { client, config, configuration } = await loadKubernetesClient(TIMEOUT_MS);

  return {
    core: new client.CoreV1Api(configuration),
    apps: new client.AppsV1Api(configuration),
    policy: new client.PolicyV1Api(configuration),
    mergePatch: client.setHeaderOptions('Content-Type', client.PatchStrategy.MergePatch),
    apply: client.setHeaderOptions('Content-Type', client.PatchStrategy.ServerSideApply),

    /**
     * Calls back on every change under the path, until the signal ends it. The client drops a watch that has been
     * silent for 30 s. Each new one begins where the latest listing has ended, so no change is missed while it works.
     */
    async watch(path: string, watcher: Watcher, until: AbortSignal): Promise<void> {
      while (!until.aborted) {
        const { promise: ended, resolve: end } = Promise.withResolvers<unknown>();
        until.addEventListener('abort', end);
        const watching = await new client.Watch(config)
          .watch(path, watcher.query(), watcher.onChange, end)
          .catch(end);
        const error = await ended;
        if (error && !(error instanceof DOMException && error.name === 'TimeoutError')) watcher.onFailure();
        until.removeEventListener('abort', end);
        watching?.abort();
        await sleep(REWATCH_MS, undefined, { ref: false });
      }
    },
  };
}

export type KubernetesApi = Awaited<ReturnType<typeof connectToKubernetes>>;

export function unlessMissing(error: unknown): undefined {
  if (refusalSchema.safeParse(error).data?.code !== 404) throw error;
}

/** The API's own words name the missing right or the rule that refused. */
export function asDriverError(error: unknown): DriverError {
  const refusal = refusalSchema.safeParse(error).data;
  if (!refusal) return new DriverError({ message: 'the Kubernetes API does not answer' });
  const detail = /"message":("(?:[^"\\]|\\.)*")/.exec(refusal.body)?.[1];
  return new DriverError({
    message: `the Kubernetes API answered with status ${refusal.code}`,
    detail: detail && String(JSON.parse(detail)),
  });
}
