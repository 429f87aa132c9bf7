/**
 * The objects that a deployment gets. The pod comes from the operator's PodTemplate, and the driver adds only ids,
 * hashes and numbers to it, so no text that a tenant chose reaches a pod's spec or labels.
 */
import { hash } from 'node:crypto';
import type { V1Container, V1Deployment, V1PodTemplateSpec, V1Secret } from '@kubernetes/client-node';
import { cores } from '@moim/service';
import type { SandboxSpec } from '../driver';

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

const CREDENTIAL_KEY = 'credential';

export interface Template {
  /** Of the usual template, whichever this is. */
  name: string;
  image?: string;
  pod: V1PodTemplateSpec;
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

export function deploymentFor(spec: SandboxSpec, template: Template): V1Deployment {
  const { metadata, spec: pod } = template.pod;
  const own = { [LABELS.template]: template.name, [LABELS.deployment]: spec.deploymentId };
  const labels = {
    ...metadata?.labels,
    ...own,
    [LABELS.tenant]: shortHash(spec.tenant),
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
      },
    },
    spec: {
      replicas: spec.replicas,
      revisionHistoryLimit: 0,
      selector: { matchLabels: own },
      template: {
        metadata: { labels, annotations: metadata?.annotations },
        spec: { ...pod, containers, terminationGracePeriodSeconds: Math.ceil(spec.drainMs / 1000) },
      },
    },
  };
}

/** Its Deployment owns it, so the two go together. */
export function secretFor({ deploymentId, credential }: SandboxSpec, owner: V1Deployment): V1Secret {
  const name = objectNameOf(deploymentId);
  const ownerReferences = [
    { apiVersion: 'apps/v1', kind: 'Deployment', name, uid: owner.metadata?.uid ?? '' },
  ];
  return {
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name, ownerReferences },
    data: { [CREDENTIAL_KEY]: btoa(credential) },
  };
}
