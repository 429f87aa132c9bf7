/** Conditions for one customer's tasks, at any workflow. */
import { type RawBuilder, sql } from 'kysely';
import { NO_CUSTOMER } from '../scope';

/** The second half is the condition of the index `tasks_customer`. */
export const isOfCustomer = (customerId: string): RawBuilder<unknown> =>
  sql`customer_id = ${customerId} and customer_id <> ${sql.lit(NO_CUSTOMER)}`;

/** For a row of `tasks`: it, or a task above it, is at one of these workflows, which was told who the customer is. */
export const isKnownTo = (workflowIds: number[]): RawBuilder<unknown> => sql`(
  with recursive line as (
    select tasks.workflow_id, tasks.parent_task_id, tasks.customer is not null as is_told
    union all
    select parent.workflow_id, parent.parent_task_id, parent.customer is not null
    from line join tasks parent on parent.id = line.parent_task_id and parent.customer_id = tasks.customer_id
  )
  select true from line where is_told and workflow_id = any(${workflowIds}::int[]) limit 1)`;
