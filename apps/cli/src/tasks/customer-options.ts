/** A subject may hold any character, and an issuer may be a URL. So each has an option of its own. */
import type { Command } from 'commander';
import { CliError } from '../output';

export interface CustomerOptions {
  customer?: string;
  issuer?: string;
}

export const withCustomerOptions = (command: Command, purpose: string): Command =>
  command
    .option('--customer <SUBJECT>', `${purpose}, by the "sub" of their tokens`)
    .option('--issuer <NAME>', "that customer's issuer. Give the URL of one that has been removed");

export function customerIn({ customer: subject, issuer }: CustomerOptions) {
  if (subject === undefined && issuer === undefined) return undefined;
  if (subject === undefined || issuer === undefined)
    throw new CliError(
      'Name a customer with both --customer SUBJECT and --issuer NAME. "moim issuers" lists the issuers.',
    );
  return { issuer, subject };
}
