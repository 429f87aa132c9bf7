import { join } from 'node:path';
import { commandLineOf } from '@moim/machine';
import { adminApi, type Agent, bodyOf, firstText, Platform, present, until } from '@moim/testing/harness';
import { Caller, Transport } from './caller';
import { isDurable, type Order, type StoredTask, type WorkflowName, WORKFLOWS } from './evidence';
import { observationOf, responseOf, resultOf } from './scenarios';
import { SeededRandom } from './seeded-random';
import { StepLedger } from './step-ledger';
import { Bank } from './bank';
import { Clerk } from './clerk';
import { setCommitTraps } from './commit-trap';
import { DESK_STEP, payerStep } from './transfer-steps';

const CALLEES: Partial<Record<WorkflowName, WorkflowName>> = { master: 'teller', desk: 'payer' };

/** Breaks a guard on purpose. */
export interface Sabotage {
  env?: Record<string, string>;
  /** Python that is added to the payer's step. */
  code?: string;
}

/** The platform that a run abuses: two gateways, two workers and five workflows. */
export class Testbed {
  readonly platform: Platform;
  readonly ledger = new StepLedger();
  readonly bank = new Bank();
  readonly clerk: Clerk;
  readonly transport = new Transport();
  private readonly agents = new Map<WorkflowName, Agent>();
  private revisions = 0;

  constructor(
    readonly leaseMs: number,
    private readonly sabotage: Sabotage = {},
  ) {
    const args = ['--gateways', '2', '--workers', '2'];
    this.platform = new Platform({ args, env: { MOIM_LEASE: `${leaseMs}ms`, ...sabotage.env } });
    this.clerk = new Clerk(this.platform, this.bank);
  }

  async start(): Promise<void> {
    const { platform, agents } = this;
    await Promise.all([platform.start(), platform.ledger.start(), this.ledger.start(), this.bank.start()]);
    await setCommitTraps(platform);
    this.transport.gatewayUrls = platform.run.gatewayUrls;
    const deploy = async (name: WorkflowName) =>
      agents.set(name, await platform.deploy(...this.revisionOf(name)));
    await Promise.all([
      deploy('teller').then(() => deploy('master')),
      deploy('payer').then(() => deploy('desk')),
      deploy('steady'),
    ]);
    void this.clerk.work();
  }

  agent(name: WorkflowName): Agent {
    return present(this.agents.get(name), `a deployment of ${name}`);
  }

  async dispose(): Promise<void> {
    this.transport.close();
    this.clerk.stop();
    await this.platform.dispose();
    this.ledger.stop();
    this.bank.stop();
  }

  async redeploy(name: WorkflowName): Promise<void> {
    const { state, problem } = await this.platform.rollOut(...this.revisionOf(name));
    if (state !== 'active') throw new Error(`A redeploy is ${state}: ${JSON.stringify(problem)}`);
  }

  async stop(name: WorkflowName): Promise<void> {
    const params = { path: { workflowId: this.agent(name).workflowId } };
    await bodyOf(adminApi(this.platform).POST('/api/admin/workflows/{workflowId}/stop', { params }));
  }

  async servingSocketOf(name: WorkflowName): Promise<string> {
    const [platform, agent] = [this.platform, this.agent(name)];
    const serving = `select id from deployments where workflow_id = $1 and state = 'active'`;
    const [deployment] = await platform.sql<{ id: string }>(serving, [agent.workflowId]);
    const { id } = present(deployment, `an active deployment of ${name}`);
    const sandbox = (await platform.sandboxesOf(agent)).find((each) => each.startsWith(id));
    return join(
      platform.runtimeDir,
      'sandboxes',
      present(sandbox, `a sandbox of ${name}`),
      'box',
      'runner.sock',
    );
  }

  /** Resolves once every service is ready again. */
  async ready(): Promise<void> {
    const { gatewayUrls, adminUrl } = this.platform.run;
    const isReady = (url: string) =>
      fetch(`${url}/readyz`).then(
        ({ ok }) => ok,
        () => false,
      );
    for (const url of [...gatewayUrls, adminUrl]) await until(() => isReady(url));
    await until(async () =>
      (await Promise.all(this.platform.run.processes.map(({ pid }) => commandLineOf(pid)))).every(Boolean),
    );
  }

  async listTasks(): Promise<StoredTask[]> {
    const tasks: StoredTask[] = [];
    for (const workflow of WORKFLOWS) {
      const caller = new Caller(this.transport, this.agent(workflow), new SeededRandom(workflow));
      let pageToken: string | undefined;
      do {
        const result = resultOf(
          await caller.call('ListTasks', {
            pageSize: 100,
            includeArtifacts: true,
            pageToken,
          }),
        );
        for (const task of result.tasks) {
          const order = JSON.parse(
            present(firstText(task.history?.[0]), `the message of ${task.id}`),
          ) as Order;
          tasks.push({ ...observationOf(task), workflow, order, response: responseOf(task) });
        }
        pageToken = result.nextPageToken;
      } while (pageToken);
    }
    return tasks;
  }

  private stepOf(name: WorkflowName): string {
    if (name === 'payer') return `${payerStep(this.bank.url)}\n${this.sabotage.code ?? ''}`;
    return name === 'desk' ? DESK_STEP : this.ledger.step;
  }

  /** A master calls with the clients' own key, so that they can list its sub-tasks. */
  private revisionOf(name: WorkflowName): Parameters<Platform['deploy']> {
    const callee = CALLEES[name] && this.agent(CALLEES[name]);
    const secrets = callee && { [`A2A_AUTH_KEY_${callee.cardId}`]: callee.token };
    const settings = {
      sandbox: { timeout: '10m', settlingTime: '1s' },
      manifest: { durable: isDurable(name) },
    };
    return [`${this.stepOf(name)}\n# ${++this.revisions}\n`, { name, secrets, ...settings }];
  }
}
