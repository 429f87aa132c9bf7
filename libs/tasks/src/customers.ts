/** The person for whom a task runs, as an issuer has vouched for them. */
import { type Database, type Executor, statement } from '@moim/database';
import type { JsonObject } from '@moim/protocol';
import { sql } from 'kysely';
import { uuidOf } from './scope';

/** As a step sees it, with only the claims that its workflow lists. */
export interface User {
  /** The name under which it is registered. */
  issuer: string;
  subject: string;
  claims: JsonObject;
}

/** As a task stores it, with the claims that a sub-agent may list too. */
export interface Customer extends User {
  issuerUrl: string;
}

/** By the issuer's URL and not its name, so that another issuer under an old name inherits nobody's tasks. */
export const customerIdOf = (salt: string, issuerUrl: string, subject: string): string =>
  uuidOf('customer', salt, issuerUrl, subject);

/** The same, with the installation's salt. */
export async function findCustomerId(
  executor: Executor,
  issuerUrl: string,
  subject: string,
): Promise<string> {
  const { rows } = await sql<{ salt: string }>`select salt from customer_salt`.execute(executor);
  if (!rows[0]) throw new Error('The table customer_salt has lost its row.');
  return customerIdOf(rows[0].salt, issuerUrl, subject);
}

/** A call that a step starts and does not wait for may arrive after its turn has ended. */
const AFTERMATH = `interval '10 seconds'`;

const READ_SERVED = statement<{ taskId: string }, { id: string; customer: Customer | null }>(
  'read the customer whom a task serves',
  /* sql */ `select customer_id as id, customer from tasks
    where tasks.id = $taskId and (settled_at is null or settled_at > now() - ${AFTERMATH})`,
);

/** Undefined once the task has ended or waits for input. `customer` is null if the task does not know who it is. */
export async function findServedCustomer(database: Database, taskId: string) {
  return (await database.run(READ_SERVED, { taskId }))[0];
}
