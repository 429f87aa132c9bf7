import { imageSettings } from '@moim/registry';
import { about } from '@moim/service';
import { z } from 'zod';

const objectName = z.string().regex(/^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/, 'expected a Kubernetes name');

export const kubernetesDriverSettings = z.object({
  ...imageSettings.shape,
  MOIM_SANDBOX_NAMESPACE: objectName.meta(about.sandboxes('On Kubernetes, where the pods go')),
  MOIM_SANDBOX_TEMPLATE: objectName.meta(
    about.sandboxes('On Kubernetes, the PodTemplate there that they are made from'),
  ),
  MOIM_CANARY_ADDRESS: z
    .union([z.ipv4(), z.ipv6()], "expected this pod's IP address")
    .optional()
    .meta(
      about.sandboxes(
        "On Kubernetes, the worker's own address, at which a sandbox [shows that it is confined](kubernetes.md#confined-before-it-runs). The chart sets it with `networkPolicy.enabled`",
      ),
    ),
});

export type KubernetesDriverSettings = z.output<typeof kubernetesDriverSettings>;
