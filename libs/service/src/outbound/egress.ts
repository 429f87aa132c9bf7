/** What the egress proxy and the gateway tell each other about a sandbox's connections. */
import { EGRESS_REASONS } from '@moim/telemetry';
import { z } from 'zod';
import { addressRange } from '../addresses';
import { hostName } from './policy';

/** A host with public addresses, a host within a private range, or a range under any name. */
export const egressRule = z
  .strictObject({
    host: z.union([hostName, z.literal('*')], 'expected a host name, *.domain or *').optional(),
    cidr: addressRange.optional(),
    except: z.array(addressRange).default([]),
    ports: z.array(z.int().min(1).max(65_535)).default([443]),
  })
  .refine((rule) => rule.host ?? rule.cidr, 'expected a host or a cidr');

export type EgressRule = z.output<typeof egressRule>;

export const egressTerms = z.object({ rules: z.array(egressRule), mostConnections: z.int() });

export type EgressTerms = z.output<typeof egressTerms>;

export const MOST_REFUSALS_IN_A_REPORT = 20;

export const egressReport = z
  .array(
    z.object({
      /** As host:port. */
      target: z.string().regex(/^[!-~]{1,262}$/),
      reason: z.enum(EGRESS_REASONS),
      detail: z.string().regex(/^[ -~]{1,300}$/),
      times: z.int().min(1).max(1_000_000),
    }),
  )
  .max(MOST_REFUSALS_IN_A_REPORT);

export type EgressRefusal = z.output<typeof egressReport>[number];
