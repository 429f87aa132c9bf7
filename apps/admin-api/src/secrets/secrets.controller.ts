import { Database, type Executor } from '@moim/database';
import {
  checkVersion,
  deleteSecret,
  findExternalAgent,
  GATEWAY_VARIABLES,
  listSecrets,
  refusal,
  variableName,
  variableValue,
  Vault,
  type Workflow,
  writeSecrets,
} from '@moim/registry';
import { Body, Delete, Get, Param, Put, Query } from '@nestjs/common';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs, OwnWorkflow, UnderWorkflow } from '../access/authorization';
import { moment } from '../api/requests';
import { Answers, timestamp } from '../api/responses';
import { eventAt, record } from '../audit/audit-log';
import { Deployments } from '../deployments/deployments';
import { deploymentSchema } from '../deployments/deployments.schema';

const valueSchema = z.strictObject({
  value: variableValue,
  updatedAt: moment
    .nullable()
    .optional()
    .describe('As you have seen it, or null for a new secret. If it has changed since, the answer is 409'),
});
const removalSchema = z.object({
  updatedAt: moment.optional().describe('As you have seen it. If it has changed since, the answer is 409'),
});
const listSchema = z.object({ secrets: z.array(z.object({ name: z.string(), updatedAt: timestamp })) });
const changeSchema = z.object({
  deployment: deploymentSchema
    .nullable()
    .describe(
      'Rolls the sandbox. If it fails to start, the change is undone. Null when the workflow does not serve',
    ),
});

async function checkUnchanged(
  transaction: Executor,
  { id }: Workflow,
  name: string,
  seen: Date | null | undefined,
) {
  if (seen === undefined) return;
  const stored = (await listSecrets(transaction, id)).find((each) => each.name === name);
  checkVersion(`The secret ${name}`, stored?.updatedAt.getTime(), seen?.getTime() ?? 0);
}

/** No route gives a secret's value back. */
@UnderWorkflow('secrets')
export class SecretsController {
  constructor(
    private readonly database: Database,
    private readonly vault: Vault,
    private readonly deployments: Deployments,
  ) {}

  @Get()
  @Needs('secret:read')
  @Answers("List secrets' names", listSchema)
  async listSecrets(@OwnWorkflow() workflow: Workflow) {
    return { secrets: await listSecrets(this.database.queries, workflow.id) };
  }

  @Put(':name')
  @Needs('secret:write')
  @Answers('Set a secret', changeSchema)
  async setSecret(
    @SignedIn() actor: Actor,
    @OwnWorkflow() workflow: Workflow,
    @Param('name', { schema: variableName }) name: string,
    @Body({ schema: valueSchema }) { value, updatedAt }: z.output<typeof valueSchema>,
  ) {
    if (GATEWAY_VARIABLES.includes(name)) throw refusal('reserved-variable', { name });
    const write = async (transaction: Executor) => {
      if (await findExternalAgent(transaction, workflow.id)) throw refusal('external-has-no-secrets');
      await checkUnchanged(transaction, workflow, name, updatedAt);
      await writeSecrets(transaction, this.vault, workflow.id, { [name]: value });
      await record(transaction, actor, eventAt(workflow, 'secret.set', { name }));
    };
    return { deployment: await this.deployments.changeSecrets(workflow, write) };
  }

  @Delete(':name')
  @Needs('secret:write')
  @Answers('Remove a secret', changeSchema)
  async unsetSecret(
    @SignedIn() actor: Actor,
    @OwnWorkflow() workflow: Workflow,
    @Param('name', { schema: variableName }) name: string,
    @Query({ schema: removalSchema }) { updatedAt }: z.output<typeof removalSchema>,
  ) {
    const remove = async (transaction: Executor) => {
      await checkUnchanged(transaction, workflow, name, updatedAt);
      if (!(await deleteSecret(transaction, workflow.id, name))) throw refusal('no-secret', { name });
      await record(transaction, actor, eventAt(workflow, 'secret.unset', { name }));
    };
    return { deployment: await this.deployments.changeSecrets(workflow, remove) };
  }
}
