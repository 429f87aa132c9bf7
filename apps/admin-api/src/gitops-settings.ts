import { about, duration } from '@moim/service';
import { z } from 'zod';

export const gitopsSettings = z.object({
  MOIM_GITOPS_NAMESPACE: z
    .string()
    .optional()
    .meta(about.wiring('The namespace of the Tenant resources. It turns [the controller](gitops.md) on')),
  MOIM_GITOPS_INTERVAL: duration
    .prefault('10s')
    .meta(about.timing("How often the controller reads a namespace's declarations and Secrets")),
  MOIM_GITOPS_PRUNE_DELAY: duration
    .prefault('1m')
    .meta(about.timing('How long the resource of a tenant or an agent must be gone before it is pruned')),
});

export type GitopsSettings = z.output<typeof gitopsSettings>;
