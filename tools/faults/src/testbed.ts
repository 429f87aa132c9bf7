import { join } from 'node:path';
import { commandLineOf } from '@moim/machine';
import { type Agent, Platform, until } from '@moim/testing';
import { Caller, Switchboard } from './caller';
import { Dice } from './seeded-random';
import type { StoredTask, WorkflowName } from './evidence';
import { StepLedger } from './step-ledger';
import { responseOf, sightingOf } from './scenarios';

/** The platform that a run abuses: two gateways, two workers and three workflows. */
export class Stage {
  readonly platform: Platform;
  readonly ledger = new StepLedger();
  readonly agents = {} as Record<WorkflowName, Agent>;
  board: Switchboard;
  private revisions = 0;

  constructor(
    readonly leaseMs: number,
    env: Record<string, string> = {},
  ) {
    const args = ['--gateways', '2', '--workers', '2'];
    this.platform = new Platform({ args, env: { MOIM_LEASE: `${leaseMs}ms`, ...env } });
  }

  async start(): Promise<void> {
    const { platform, agents } = this;
    await Promise.all([platform.start(), platform.ledger.start(), this.ledger.start()]);
    this.board = new Switchboard(platform.run.gatewayUrls);
    const deploy = async (name: WorkflowName) =>
      (agents[name] = await platform.deploy(...this.revisionOf(name)));
    await Promise.all([deploy('teller').then(() => deploy('master')), deploy('steady')]);
  }

  async dispose(): Promise<void> {
    this.board?.close();
    await this.platform.dispose();
    this.ledger.stop();
  }

  async redeploy(name: WorkflowName): Promise<void> {
    const { state, problem } = await this.platform.rollOut(...this.revisionOf(name));
    if (state !== 'active') throw new Error(`A redeploy is ${state}: ${JSON.stringify(problem)}`);
  }

  async stop(name: WorkflowName): Promise<void> {
    const { message } = await this.platform.admin('POST', `workflows/${this.agents[name].workflowId}/stop`);
    if (message) throw new Error(message);
  }

  async servingSocketOf(name: WorkflowName): Promise<string> {
    const { platform, agents } = this;
    const serving = `select id from deployments where workflow_id = $1 and state = 'active'`;
    const [{ id }] = await platform.sql(serving, [agents[name].workflowId]);
    const sandbox = (await platform.sandboxesOf(agents[name])).find((each) => each.startsWith(id));
    return join(platform.runtimeDir, 'sandboxes', sandbox, 'box', 'runner.sock');
  }

  /** Resolves once every service is ready again. */
  async whole(): Promise<void> {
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
    for (const [workflow, agent] of Object.entries(this.agents) as [WorkflowName, Agent][]) {
      const caller = new Caller(this.board, agent, new Dice(workflow));
      let pageToken: string | undefined;
      do {
        const { result } = await caller.call('ListTasks', {
          pageSize: 100,
          includeArtifacts: true,
          pageToken,
        });
        for (const task of result.tasks) {
          const order = JSON.parse(task.history[0].parts[0].text);
          tasks.push({ ...sightingOf(task), workflow, order, response: responseOf(task) });
        }
        pageToken = result.nextPageToken;
      } while (pageToken);
    }
    return tasks;
  }

  /** The master calls with the clients' own key, so that they can list its sub-tasks. */
  private revisionOf(name: WorkflowName): Parameters<Platform['deploy']> {
    const { teller } = this.agents;
    const secrets = name === 'master' ? { [`A2A_AUTH_KEY_${teller.cardId}`]: teller.token } : undefined;
    return [`${this.ledger.step}\n# ${++this.revisions}\n`, { name, secrets, sandbox: { timeout: '10m' } }];
  }
}
