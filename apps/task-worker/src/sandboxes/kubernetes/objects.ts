/**
 * The objects that a deployment gets. The pod comes from the operator's PodTemplate, and the driver adds only ids,
 * hashes and numbers to it, so no text that a tenant chose reaches a pod's spec or labels.
 */
import { hash } from 'node:crypto';
import type {
  V1Container,
  V1Deployment,
  V1HostAlias,
  V1PodDisruptionBudget,
  V1PodTemplateSpec,
  V1Secret,
} from '@kubernetes/client-node';
import { cores } from '@moim/service';
import type { SandboxSpec } from '../driver';
import { type Accounts, ACCOUNT, withAccount } from './accounts';

export const LABELS = {
  /** The PodTemplate's name, which marks what belongs to this installation. */
  template: 'moim/template',
  deployment: 'moim/deployment',
  /** The chart's NetworkPolicies select by these two. */
  tenant: 'moim/tenant',
  installing: 'moim/installing',
};

export const FINGERPRINT = 'moim/template-fingerprint';
/** The operator's name for its image, unless that is the usual one. */
export const IMAGE = 'moim/image';
export const RUNNER_CONTAINER = 'runner';
export const RUNNER_PORT = 7070;

/** On a template's pod: the longest grace period that the operator allows. */
const DRAIN_SECONDS = 'moim/drain-seconds';
const CREDENTIAL_KEY = 'credential';

export interface Template {
  /** Of the usual template, whichever this is. */
  name: string;
  image?: string;
  pod: V1PodTemplateSpec;
  accounts: Accounts;
  hostAliases?: V1HostAlias[];
}

const shortHash = (text: string) => hash('sha256', text).slice(0, 32);

export const objectNameOf = (deploymentId: string): string => `sandbox-${deploymentId}`;
export const fingerprintOf = ({ pod }: Template): string => shortHash(JSON.stringify(pod));

/** A sandbox mostly waits, so it reserves only the template's share of CPU. Memory cannot be taken back. */
function runnerOf(container: V1Container, spec: SandboxSpec): V1Container {
  const { requests, limits } = container.resources ?? {};
  const reserved = Math.min(spec.milliCpu, cores.safeParse(requests?.cpu).data ?? Infinity);
  const memory = String(spec.memoryBytes);
  const secretKeyRef = { name: objectNameOf(spec.deploymentId), key: CREDENTIAL_KEY };
  return {
    ...container,
    args: [`--port=${RUNNER_PORT}`],
    env: [...(container.env ?? []), { name: 'MOIM_SANDBOX_CREDENTIAL', valueFrom: { secretKeyRef } }],
    resources: {
      requests: { ...requests, cpu: `${reserved}m`, memory },
      limits: { ...limits, cpu: `${spec.milliCpu}m`, memory },
    },
  };
}

const ownLabels = ({ deploymentId }: SandboxSpec, { name }: Template) => ({
  [LABELS.template]: name,
  [LABELS.deployment]: deploymentId,
});

const graceSecondsOf = ({ drainMs }: SandboxSpec, { pod }: Template) =>
  Math.min(Math.ceil(drainMs / 1000), Number(pod.metadata?.annotations?.[DRAIN_SECONDS] ?? Infinity));

export function deploymentFor(spec: SandboxSpec, template: Template): V1Deployment {
  const { metadata, spec: pod } = template.pod;
  const own = ownLabels(spec, template);
  const tenant = shortHash(spec.tenant);
  const account = template.accounts[tenant];
  const labels = {
    ...metadata?.labels,
    ...own,
    [LABELS.tenant]: tenant,
    ...(spec.installs && { [LABELS.installing]: 'true' }),
  };
  const containers = (pod?.containers ?? []).map((each) =>
    each.name === RUNNER_CONTAINER ? runnerOf(each, spec) : each,
  );
  return {
    metadata: {
      name: objectNameOf(spec.deploymentId),
      labels: own,
      annotations: {
        'moim/workflow': `${spec.tenant}/${spec.workflow}`,
        [FINGERPRINT]: fingerprintOf(template),
        ...(template.image && { [IMAGE]: template.image }),
        ...(account && { [ACCOUNT]: account.version }),
      },
    },
    spec: {
      replicas: spec.replicas,
      revisionHistoryLimit: 0,
      selector: { matchLabels: own },
      template: {
        metadata: { labels, annotations: metadata?.annotations },
        spec: withAccount(
          {
            ...pod,
            containers,
            hostAliases: template.hostAliases,
            terminationGracePeriodSeconds: graceSecondsOf(spec, template),
          },
          account,
        ),
      },
    },
  };
}

/** The Deployment owns such an object, so the two go together. */
function ownedBy({ metadata: { name = '', uid = '' } = {} }: V1Deployment) {
  return { name, ownerReferences: [{ apiVersion: 'apps/v1', kind: 'Deployment', name, uid }] };
}

export function secretFor({ credential }: SandboxSpec, owner: V1Deployment): V1Secret {
  return {
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: ownedBy(owner),
    data: { [CREDENTIAL_KEY]: btoa(credential) },
  };
}

/**
 * A drain takes one sandbox at a time, and the next when its successor is ready. An only sandbox can be taken too, and
 * so can one that is not ready. Its turns wait in the queue meanwhile.
 */
export function budgetFor(spec: SandboxSpec, template: Template, owner: V1Deployment): V1PodDisruptionBudget {
  return {
    apiVersion: 'policy/v1',
    kind: 'PodDisruptionBudget',
    metadata: ownedBy(owner),
    spec: {
      maxUnavailable: 1,
      unhealthyPodEvictionPolicy: 'AlwaysAllow',
      selector: { matchLabels: ownLabels(spec, template) },
    },
  };
}
