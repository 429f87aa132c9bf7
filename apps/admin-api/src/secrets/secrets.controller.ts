import { Database, type Executor } from '@moim/database';
import {
  deleteSecret,
  GATEWAY_VARIABLES,
  listSecrets,
  RegistryError,
  variableName,
  variableValue,
  Vault,
  type Workflow,
  writeSecrets,
} from '@moim/registry';
import { Body, Delete, Get, Param, Put } from '@nestjs/common';
import { z } from 'zod';
import { OwnWorkflow, UnderWorkflow } from '../access/own-workflow';
import { Answers, timestamp } from '../api/responses';
import { Deployments } from '../deployments/deployments';
import { deploymentSchema } from '../deployments/deployments.schema';

const valueSchema = z.strictObject({ value: variableValue });
const listSchema = z.object({ secrets: z.array(z.object({ name: z.string(), updatedAt: timestamp })) });
const changeSchema = z.object({
  deployment: deploymentSchema
    .nullable()
    .describe('Rolls the sandbox. Null when the workflow does not serve'),
});

/** No route gives a secret's value back. */
@UnderWorkflow('secrets')
export class SecretsController {
  constructor(
    private readonly database: Database,
    private readonly vault: Vault,
    private readonly deployments: Deployments,
  ) {}

  @Get()
  @Answers("List secrets' names", listSchema)
  async listSecrets(@OwnWorkflow() workflow: Workflow) {
    return { secrets: await listSecrets(this.database.queries, workflow.id) };
  }

  @Put(':name')
  @Answers('Set a secret', changeSchema)
  async setSecret(
    @OwnWorkflow() workflow: Workflow,
    @Param('name', { schema: variableName }) name: string,
    @Body({ schema: valueSchema }) { value }: z.output<typeof valueSchema>,
  ) {
    if (GATEWAY_VARIABLES.includes(name))
      throw new RegistryError('invalid', `Moim sets ${name} itself, to the gateway's address.`);
    const write = (transaction: Executor) =>
      writeSecrets(transaction, this.vault, workflow.id, { [name]: value });
    return { deployment: await this.deployments.changeSecrets(workflow, write) };
  }

  @Delete(':name')
  @Answers('Remove a secret', changeSchema)
  async unsetSecret(
    @OwnWorkflow() workflow: Workflow,
    @Param('name', { schema: variableName }) name: string,
  ) {
    const remove = async (transaction: Executor) => {
      if (await deleteSecret(transaction, workflow.id, name)) return;
      throw new RegistryError('not-found', `The workflow has no secret named ${name}.`);
    };
    return { deployment: await this.deployments.changeSecrets(workflow, remove) };
  }
}
