/** How a member names a customer, and what stands for them in spans and in the audit log. */
import type { Executor } from '@moim/database';
import { listIssuers, refusal } from '@moim/registry';
import { findCustomerId } from '@moim/tasks';
import { pseudonymOf } from '@moim/telemetry';
import { z } from 'zod';
import { printable } from '../api/requests';

export const namedCustomerSchema = z.strictObject({
  issuer: printable(1024).describe(
    "Its name, or its URL as the tokens' `iss` has it. A removed issuer has only its URL",
  ),
  subject: z.string().min(1).max(1024).describe("The tokens' `sub`, exactly"),
});

export type NamedCustomer = z.output<typeof namedCustomerSchema>;

export async function idOfCustomer(executor: Executor, { issuer, subject }: NamedCustomer): Promise<string> {
  const isUrl = /^https?:\/\//i.test(issuer);
  const url = isUrl ? issuer : (await listIssuers(executor)).find(({ name }) => name === issuer)?.url;
  if (url === undefined) throw refusal('no-issuer', { name: issuer });
  return findCustomerId(executor, url, subject);
}

/**
 * Every tenant sees it in its own spans, told or not. So only a tenant that was told who the customer is may get it for
 * a subject, in an answer or in its audit log. Any other could try subjects until one fits.
 */
export const pseudonymOfCustomer = (customerId: string): string => pseudonymOf('customer', customerId);

export const auditTargetOf = (customerId: string): string => `customer:${pseudonymOfCustomer(customerId)}`;
