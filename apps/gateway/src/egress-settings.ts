import { about, count, egressRule } from '@moim/service';
import { z } from 'zod';

const rules = z.array(egressRule).default([]);

const policy = z.strictObject({
  allow: rules,
  packageIndex: rules,
  tenants: z
    .record(z.string(), rules)
    .default({})
    .transform((byName) => new Map(Object.entries(byName).map(([name, own]) => [name.normalize(), own]))),
});

export const egressSettings = z.object({
  MOIM_EGRESS_RULES: z
    .string()
    .transform((text, context): unknown => {
      try {
        return JSON.parse(text);
      } catch {
        context.addIssue('expected JSON');
        return z.NEVER;
      }
    })
    .pipe(policy)
    .prefault('{}')
    .meta(
      about.wiring(
        '[What the egress proxy lets each tenant reach](closed-networks.md#egress-by-host-name). The chart makes it from `networkPolicy`',
      ),
    ),
  MOIM_MAX_EGRESS_CONNECTIONS: count
    .prefault('1000')
    .meta(about.limit("One deployment's open connections through one egress proxy: 429")),
});
