import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Answer } from '@moim/admin-client';
import { processesMentioning } from '@moim/machine';
import { type Agent, type Platform, present, until } from '@moim/testing/harness';
import type { AdminCaller } from './admin-caller';
import { ISSUER } from './customers';
import { isDurable, type WorkflowName } from './evidence';

type Deployment = Answer<'getDeployment'>;

const CALLEES: Partial<Record<WorkflowName, WorkflowName>> = { master: 'teller', desk: 'payer' };

/** The five workflows of a run. They are stopped and deployed while other parts are broken, so each call is repeated. */
export class Workflows {
  private readonly agents = new Map<WorkflowName, Agent>();
  /** The id of each one's active deployment. */
  private readonly serving = new Map<WorkflowName, string>();
  /** Their ids, with those of the earlier deployments, whose sandboxes may still run. */
  private readonly deployments = new Map<string, WorkflowName>();
  private revisions = 0;

  constructor(
    private readonly platform: Platform,
    private readonly admin: () => AdminCaller,
    private readonly stepOf: (name: WorkflowName) => string,
  ) {}

  async deployAll(): Promise<void> {
    const deploy = async (name: WorkflowName) =>
      this.agents.set(name, await this.platform.agent((await this.redeploy(name)).workflowId));
    await Promise.all([
      deploy('teller').then(() => deploy('master')),
      deploy('payer').then(() => deploy('desk')),
      deploy('steady'),
    ]);
  }

  agent(name: WorkflowName): Agent {
    return present(this.agents.get(name), `a deployment of ${name}`);
  }

  async redeploy(name: WorkflowName): Promise<Deployment> {
    const admin = this.admin();
    const submitted = await admin.call<{ deployment: Deployment }>(
      'POST',
      'deployments',
      this.revisionOf(name),
    );
    const { workflowId, id } = submitted.deployment;
    const deployment = await until(async () => {
      const now = await admin.call<Deployment>('GET', `workflows/${workflowId}/deployments/${id}`);
      return /pending|ready/.test(now.state) ? undefined : now;
    });
    if (deployment.state !== 'active')
      throw new Error(`A deployment is ${deployment.state}: ${JSON.stringify(deployment.problem)}`);
    this.serving.set(name, id);
    this.deployments.set(id, name);
    return deployment;
  }

  async stop(name: WorkflowName): Promise<void> {
    await this.admin().call('POST', `workflows/${this.agent(name).workflowId}/stop`);
  }

  /** It does not ask PostgreSQL, which may be away. */
  sandboxesOf(name: WorkflowName): string[] {
    return readdirSync(this.folder).filter((each) => this.deployments.get(each.split('.')[0] ?? '') === name);
  }

  /** Waits until a sandbox of the active deployment lives and listens. */
  servingSocketOf(name: WorkflowName): Promise<string> {
    const id = present(this.serving.get(name), `an active deployment of ${name}`);
    return until(async () => {
      for (const sandbox of this.sandboxesOf(name).filter((each) => each.startsWith(id))) {
        const socket = join(this.folder, sandbox, 'box', 'runner.sock');
        if ((await processesMentioning(`--name=${sandbox}`)).length > 0 && existsSync(socket)) return socket;
      }
      return undefined;
    });
  }

  private get folder(): string {
    return join(this.platform.runtimeDir, 'sandboxes');
  }

  /** A master calls with the clients' own key, so that they can list its sub-tasks. */
  private revisionOf(name: WorkflowName): object {
    const callee = CALLEES[name] && this.agent(CALLEES[name]);
    return this.platform.upload(`${this.stepOf(name)}\n# ${++this.revisions}\n`, {
      name,
      secrets: callee && { [`A2A_AUTH_KEY_${callee.cardId}`]: callee.token },
      sandbox: { timeout: '10m', settlingTime: '1s' },
      manifest: {
        durable: isDurable(name),
        users: { issuers: [ISSUER], rateLimit: 1_000_000, bytesPerDay: '100Gi' },
      },
    });
  }
}
