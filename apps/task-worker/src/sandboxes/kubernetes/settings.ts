import { z } from 'zod';

const objectName = z.string().regex(/^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/, 'expected a Kubernetes name');

export const kubernetesDriverSettings = z.object({
  MOIM_SANDBOX_NAMESPACE: objectName,
  MOIM_SANDBOX_TEMPLATE: objectName,
});

export type KubernetesDriverSettings = z.output<typeof kubernetesDriverSettings>;
