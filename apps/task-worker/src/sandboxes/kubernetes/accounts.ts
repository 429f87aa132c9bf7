/** The service accounts that the operator has given to tenants. A tenant's name only selects one, by its hash. */
import type { V1PodSpec, V1PodTemplate } from '@kubernetes/client-node';
import { z } from 'zod';

/** On a Deployment: the version of the account that its pods have. */
export const ACCOUNT = 'moim/service-account';
/** On the PodTemplate itself, and not on its pod, so that a change redeploys only that tenant's workflows. */
const ACCOUNTS = 'moim/service-accounts';

const TOKEN_FOLDER = '/var/run/secrets/moim';

const accountSchema = z.object({
  name: z.string(),
  /** With it, the pod gets a token for that audience. */
  audience: z.string().optional(),
  /** A hash of all that the operator has said of it. */
  version: z.string(),
});

type Account = z.output<typeof accountSchema>;

/** By the label `moim/tenant`. */
export type Accounts = Partial<Record<string, Account>>;

export const accountsOf = ({ metadata }: V1PodTemplate): Accounts =>
  z.record(z.string(), accountSchema).parse(JSON.parse(metadata?.annotations?.[ACCOUNTS] ?? '{}'));

/** The pod still gets no token for the Kubernetes API. */
export function withAccount(pod: V1PodSpec, account: Account | undefined): V1PodSpec {
  if (!account) return pod;
  const { name: serviceAccountName, audience } = account;
  if (audience === undefined) return { ...pod, serviceAccountName };
  const volume = {
    name: 'identity',
    projected: { sources: [{ serviceAccountToken: { audience, path: 'token' } }] },
  };
  const mount = { name: volume.name, mountPath: TOKEN_FOLDER, readOnly: true };
  return {
    ...pod,
    serviceAccountName,
    volumes: [...(pod.volumes ?? []), volume],
    containers: pod.containers.map((each) => ({
      ...each,
      volumeMounts: [...(each.volumeMounts ?? []), mount],
    })),
  };
}
