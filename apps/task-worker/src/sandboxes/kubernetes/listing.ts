/** Reads what Kubernetes says of Deployments and pods as sandboxes, their deaths and what keeps them from starting. */
import type { CoreV1Event, V1Deployment, V1Pod } from '@kubernetes/client-node';
import type { Problem } from '@moim/registry';
import { type Listing, OUT_OF_TIME, type SandboxGroup, type SandboxInstance } from '../driver';
import { ACCOUNT, type Accounts } from './accounts';
import { FINGERPRINT, IMAGE, LABELS, RUNNER_CONTAINER, RUNNER_PORT } from './objects';

/** The shortest that is not a forced deletion, which would forget a pod that may still run. */
export const DISCARD_GRACE_SECONDS = 1;

const KILLED = 137;

const PULL_FAILURES = ['ErrImagePull', 'ImagePullBackOff', 'InvalidImageName', 'ErrImageNeverPull'];

const ADVICE = {
  created:
    "Check the sandbox namespace's quota and admission rules, and sandbox.runtimeClassName in the chart.",
  scheduled: 'Ask for less in moim.yaml (sandbox.memory, sandbox.replicas), or have the operator add nodes.',
  pulled: 'Check images.registry, images.sandbox and images.pullSecrets in the chart.',
  started: 'Ask the operator to look at it with "kubectl describe pod".',
};

/** For the workflow's owner, with what the cluster says of itself. */
const cannotBe = (what: keyof typeof ADVICE, words = ''): Problem => ({
  message: `the sandbox's ${what === 'pulled' ? 'image' : 'pod'} cannot be ${what}`,
  detail: `${words}\n${ADVICE[what]}`,
});

const runnerOf = (pod: V1Pod) => pod.status?.containerStatuses?.find(({ name }) => name === RUNNER_CONTAINER);

/** A container that the kubelet has restarted has lost its turns, so its pod stays dead. */
function deathOf(pod: V1Pod): SandboxInstance['death'] {
  if (pod.status?.reason === 'Evicted') {
    return { cause: 'it was evicted for its use of disk or memory', lastWords: pod.status.message ?? '' };
  }
  const runner = runnerOf(pod);
  const ending = runner?.lastState?.terminated ?? runner?.state?.terminated;
  if (ending?.reason === 'OOMKilled') {
    return { cause: 'it was killed for using more memory than sandbox.memory allows', lastWords: '' };
  }
  if (ending?.exitCode === KILLED && pod.metadata?.deletionTimestamp) return OUT_OF_TIME;
  if (ending) return { lastWords: ending.message?.trim() ?? `It exited with status ${ending.exitCode}.` };
  return pod.status?.phase === 'Failed' ? { lastWords: pod.status.message ?? '' } : undefined;
}

function obstacleOf(pod: V1Pod, warnings: CoreV1Event[]): Problem | undefined {
  const scheduling = pod.status?.conditions?.find(({ type }) => type === 'PodScheduled');
  if (scheduling?.status === 'False') return cannotBe('scheduled', scheduling.message);
  const { reason = '', message } = runnerOf(pod)?.state?.waiting ?? {};
  if (PULL_FAILURES.includes(reason)) return cannotBe('pulled', message);
  // A missing runtime or volume shows only in events.
  const words =
    message ??
    warnings.findLast(
      (event) => event.involvedObject.uid === pod.metadata?.uid && event.reason !== 'FailedScheduling',
    )?.message;
  return words === undefined ? undefined : cannotBe('started', words);
}

function groupOf(
  { metadata, spec, status }: V1Deployment,
  { fingerprints, accounts }: ClusterView,
): SandboxGroup {
  const fingerprint = fingerprints.get(metadata?.annotations?.[IMAGE]);
  const account = accounts[spec?.template.metadata?.labels?.[LABELS.tenant] ?? ''];
  const differs =
    metadata?.annotations?.[FINGERPRINT] !== fingerprint ||
    metadata?.annotations?.[ACCOUNT] !== account?.version;
  const refusal = status?.conditions?.find(
    (each) => each.type === 'ReplicaFailure' && each.status === 'True',
  );
  return {
    replicas: spec?.replicas ?? 0,
    // One whose image is no longer offered could not be deployed again.
    outdated: fingerprint !== undefined && differs,
    obstacle: refusal && cannotBe('created', refusal.message),
  };
}

interface ClusterView {
  deployments: V1Deployment[];
  pods: V1Pod[];
  warnings: CoreV1Event[];
  /** Of the PodTemplates as they are now, by the image's name. The usual image has none. */
  fingerprints: Map<string | undefined, string>;
  accounts: Accounts;
}

export function readListing(view: ClusterView): Pick<Listing, 'sandboxes' | 'groups'> {
  const idOf = ({ metadata }: V1Deployment | V1Pod) => metadata?.labels?.[LABELS.deployment] ?? '';
  const groups = new Map(view.deployments.map((each) => [idOf(each), groupOf(each, view)]));
  const sandboxes: SandboxInstance[] = [];
  for (const pod of view.pods) {
    const { name = '', deletionTimestamp, deletionGracePeriodSeconds = Infinity } = pod.metadata ?? {};
    if (deletionGracePeriodSeconds <= DISCARD_GRACE_SECONDS) continue;
    const deploymentId = idOf(pod);
    const group = groups.get(deploymentId) ?? { replicas: 0 };
    groups.set(deploymentId, group);

    const leaving = deletionTimestamp !== undefined;
    const death = deathOf(pod);
    const host = pod.status?.podIP;
    if (death) sandboxes.push({ name, deploymentId, leaving, death });
    else if (host && runnerOf(pod)?.state?.running)
      sandboxes.push({ name, deploymentId, leaving, address: { host, port: RUNNER_PORT } });
    else if (!leaving) group.obstacle ??= obstacleOf(pod, view.warnings);
  }
  return { sandboxes, groups };
}

/** Whether every sandbox that should run does, and none is coming or going. */
export function isAtRest(
  { sandboxes, groups, outage }: Listing,
  isConnected: (name: string) => boolean,
): boolean {
  const byDeployment = Map.groupBy(sandboxes, ({ deploymentId }) => deploymentId);
  return (
    !outage &&
    sandboxes.every(({ name, leaving, death }) => !leaving && !death && isConnected(name)) &&
    [...groups].every(
      ([id, { replicas, obstacle }]) => !obstacle && replicas === (byDeployment.get(id)?.length ?? 0),
    )
  );
}
