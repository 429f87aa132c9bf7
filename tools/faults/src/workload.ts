import { Caller } from './caller';
import { type History, type WorkflowName } from './evidence';
import { longScenarios, play, type Scenario, SCENARIOS } from './scenarios';
import { SeededRandom } from './seeded-random';
import type { Testbed } from './testbed';
import { TRANSFER_SCENARIOS, WAITING_TRANSFERS } from './transfer-scenarios';

const byWeight = (scenarios: Record<string, Scenario>) =>
  Object.values(scenarios).flatMap((scenario) => Array<Scenario>(scenario.weight).fill(scenario));
const WAITING_CLIENTS = 8;

/** The clients of a run. Each begins its next scenario when its last has ended. */
export class Workload {
  readonly histories: History[] = [];
  /** How many of those are durable transfers. */
  transfers = 0;
  /** The short scenarios that are being played. */
  private readonly open = new Map<Promise<unknown>, WorkflowName>();
  private readonly clients: Promise<void>[] = [];
  private isStopping = false;

  constructor(
    private readonly testbed: Testbed,
    private readonly seed: number,
  ) {}

  start(clients: number, payers: number, longMs: number): void {
    this.startShort('client', clients, byWeight(SCENARIOS));
    this.startShort('paying client', payers, byWeight(TRANSFER_SCENARIOS));
    for (let client = 0; client < WAITING_CLIENTS; client++)
      this.repeat(`waiting client ${client}`, (name, random) =>
        this.begin(name, random.pick(WAITING_TRANSFERS), random),
      );
    const long = longScenarios(longMs);
    for (const [index, scenario] of [...long, ...long, ...long].entries())
      this.repeat(`patient client ${index}`, (name, random) => this.begin(name, scenario, random));
  }

  /** Resolves when these workflows' short scenarios now under way have ended, and a new task has completed by every route. */
  async recovered(label: string, workflows: WorkflowName[]): Promise<void> {
    const { transport } = this.testbed;
    const open = [...this.open].flatMap(([played, workflow]) => (workflows.includes(workflow) ? played : []));
    const routes = workflows.flatMap((workflow) =>
      transport.gatewayUrls.map((_, gateway) => this.probe(label, workflow, gateway)),
    );
    await Promise.all([...open, ...routes]);
  }

  async stop(): Promise<void> {
    this.isStopping = true;
    await Promise.all(this.clients);
  }

  private async probe(label: string, workflow: WorkflowName, gateway: number): Promise<void> {
    const scenario: Scenario = {
      weight: 1,
      workflow,
      order: () => ({ pauseMs: 0 }),
      play: (session) => session.send('first', {}, gateway),
    };
    for (let tries = 0; !this.testbed.transport.isClosed; tries++) {
      const name = `${label}, probe ${tries} of ${workflow} at ${gateway}`;
      const { observations, error } = await this.begin(name, scenario, new SeededRandom(name));
      if (error || observations.at(-1)?.state === 'completed') return;
    }
  }

  private startShort(kind: string, clients: number, scenarios: Scenario[]): void {
    for (let client = 0; client < clients; client++)
      this.repeat(`${kind} ${client}`, (name, random) => {
        const scenario = random.pick(scenarios);
        const played = this.begin(name, scenario, random).finally(() => this.open.delete(played));
        this.open.set(played, scenario.workflow);
        return played;
      });
  }

  private repeat(client: string, next: (name: string, random: SeededRandom) => Promise<unknown>): void {
    const loop = async () => {
      for (let count = 0; !this.isStopping && !this.testbed.transport.isClosed; count++) {
        const name = `${client}, task ${count}`;
        await next(name, new SeededRandom(`${this.seed} ${name}`));
      }
    };
    this.clients.push(loop());
  }

  private async begin(name: string, scenario: Scenario, random: SeededRandom): Promise<History> {
    const { workflow } = scenario;
    const history: History = {
      workflow,
      order: { name, ...scenario.order(random) },
      startedAt: performance.now(),
      observations: [],
    };
    this.histories.push(history);
    if (workflow === 'payer' || (workflow === 'desk' && history.order.delegate)) this.transfers++;
    const caller = new Caller(this.testbed.transport, this.testbed.agent(workflow), random);
    await play(history, scenario, caller, random);
    return history;
  }
}
