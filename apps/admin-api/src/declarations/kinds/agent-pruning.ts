import { Database } from '@moim/database';
import { type Claim, listWorkflows, type Tenant } from '@moim/registry';
import { Injectable } from '@nestjs/common';
import { type Actor, demand } from '../../access/actor';
import { Workflows } from '../../workflows/workflows';

/** Workflows and external agents end in the same way. */
@Injectable()
export class AgentPruning {
  constructor(
    private readonly database: Database,
    private readonly workflows: Workflows,
  ) {}

  async prune({ name, deletionPolicy }: Claim, actor: Actor, tenant: Tenant): Promise<boolean> {
    const [workflow] = await listWorkflows(this.database.queries, [tenant], name);
    if (!workflow) return false;
    const deletes = deletionPolicy === 'Delete';
    demand(actor, deletes ? 'workflow:delete' : 'workflow:write', tenant.name);
    await (deletes ? this.workflows.delete(actor, workflow) : this.workflows.stop(actor, workflow));
    return !deletes;
  }
}
