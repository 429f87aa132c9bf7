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
});

export type KubernetesDriverSettings = z.output<typeof kubernetesDriverSettings>;
