import { until } from '@moim/testing/harness';
import { APPROVAL_SCENARIOS } from './approval-scenarios';
import { REGULARS } from './customers';
import { ERASURE_SCENARIOS } from './erasure-scenarios';
import type { History, Order, WorkflowName } from './evidence';
import { FILE_SCENARIOS } from './file-scenarios';
import { CROWD_SCENARIOS, longScenarios, SCENARIOS } from './scenarios';
import { SeededRandom } from './seeded-random';
import { type Scenario, Session } from './session';
import type { Testbed } from './testbed';
import { TRANSFER_SCENARIOS, WAITING_TRANSFERS } from './transfer-scenarios';

const byWeight = (scenarios: Record<string, Scenario>) =>
  Object.values(scenarios).flatMap((scenario) => Array<Scenario>(scenario.weight).fill(scenario));

/** One order in this many is sent for a customer. */
const CUSTOMER_ODDS = 4;
const MOST_RUSH_MS = 600_000;

/** Clients that play the same scenarios. */
interface Group {
  name: string;
  clients: number;
  scenarios: Scenario[];
  /** A recovery waits for their scenarios that are under way. It does not for those that wait on purpose. */
  isTimed: boolean;
  /**
   * They begin their scenarios together, on this beat, so that the platform batches them. The time in between leaves
   * the processor to services that start again.
   */
  beatMs?: number;
  /** Between two bursts they do not rest at all. */
  isCrowd?: boolean;
}

const timed = (
  name: string,
  clients: number,
  scenarios: Record<string, Scenario>,
  beatMs: number,
): Group => ({
  name,
  clients,
  scenarios: byWeight(scenarios),
  isTimed: true,
  beatMs,
});

const groupsOf = (crowd: number, longMs: number): Group[] => [
  timed('client', 24, SCENARIOS, 3000),
  { ...timed('one of the crowd', crowd, CROWD_SCENARIOS, 10_000), isCrowd: true },
  timed('paying client', 24, TRANSFER_SCENARIOS, 3000),
  timed('approving client', 4, APPROVAL_SCENARIOS, 5000),
  timed('uploading client', 2, FILE_SCENARIOS, 3000),
  // An erasure waits for undos, and for a file that a dead worker had begun to delete.
  { ...timed('erasing client', 2, ERASURE_SCENARIOS, 3000), isTimed: false },
  { name: 'waiting client', clients: 8, scenarios: WAITING_TRANSFERS, isTimed: false },
  ...longScenarios(longMs).map((scenario, index) => ({
    name: `patient client ${index}`,
    clients: 3,
    scenarios: [scenario],
    isTimed: false,
  })),
];

/** The clients of a run. Each begins its next scenario when its last has ended. */
export class Workload {
  readonly histories: History[] = [];
  /** The timed scenarios that are being played. */
  private readonly open = new Map<Promise<unknown>, WorkflowName>();
  private readonly clients: Promise<void>[] = [];
  /** Each ends one client's wait for its beat. */
  private readonly resting = new Set<() => void>();
  private isRushing = false;
  private isStopping = false;

  constructor(
    private readonly testbed: Testbed,
    private readonly seed: number,
  ) {}

  start(crowd: number, longMs: number): void {
    for (const group of groupsOf(crowd, longMs))
      for (let client = 0; client < group.clients; client++)
        this.clients.push(this.repeat(`${group.name} ${client}`, group));
  }

  /** Resolves when these workflows' timed scenarios now under way have ended, and a new task has completed by every route. */
  async recovered(label: string, workflows: WorkflowName[]): Promise<void> {
    const open = [...this.open].flatMap(([played, workflow]) => (workflows.includes(workflow) ? played : []));
    const routes = workflows.flatMap((workflow) =>
      this.testbed.gatewayUrls.map((_, gateway) => this.probe(label, workflow, gateway)),
    );
    await Promise.all([...open, ...routes]);
  }

  /** All resting clients begin a scenario now, so that a fault meets them at work. */
  rouse(): void {
    for (const wake of this.resting) wake();
  }

  /** The crowd sends as fast as it can, until the run has had this many tasks. */
  async rushTo(tasks: number): Promise<void> {
    if (this.histories.length >= tasks) return;
    this.isRushing = true;
    this.rouse();
    await until(() => this.histories.length >= tasks, MOST_RUSH_MS).finally(() => (this.isRushing = false));
  }

  async stop(): Promise<void> {
    this.isStopping = true;
    this.rouse();
    await Promise.all(this.clients);
  }

  private async probe(label: string, workflow: WorkflowName, gateway: number): Promise<void> {
    const play = (session: Session) => session.send('first', {}, gateway);
    for (let tries = 0; !this.testbed.transport.isClosed; tries++) {
      const name = `${label}, probe ${tries} of ${workflow} at ${gateway}`;
      const { observations, error } = await this.play(
        { name, pauseMs: 0 },
        { workflow, play },
        new SeededRandom(name),
      );
      if (error || observations.at(-1)?.state === 'completed') return;
    }
  }

  private async repeat(client: string, { scenarios, isTimed, beatMs, isCrowd }: Group): Promise<void> {
    for (let count = 0; !this.isStopping && !this.testbed.transport.isClosed; count++) {
      const name = `${client}, task ${count}`;
      const random = new SeededRandom(`${this.seed} ${name}`);
      const scenario = random.pick(scenarios);
      const order = { name, ...scenario.order(random, name) };
      // A conversation belongs to one customer, so a shared one has none.
      if (!order.conversation && random.below(CUSTOMER_ODDS) === 0) order.customer ??= random.pick(REGULARS);

      const played = this.play(order, scenario, random);
      if (isTimed) this.open.set(played, scenario.workflow);
      await played;
      this.open.delete(played);
      if (beatMs && !(isCrowd && this.isRushing)) await this.restUntil(beatMs);
    }
  }

  private async restUntil(beatMs: number): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<undefined>();
    const wake = () => resolve(undefined);
    const timer = setTimeout(wake, beatMs - (performance.now() % beatMs));
    this.resting.add(wake);
    await promise;
    this.resting.delete(wake);
    clearTimeout(timer);
  }

  /** It never rejects: what goes wrong is part of the history. */
  private async play(order: Order, scenario: Pick<Scenario, 'workflow' | 'play'>, random: SeededRandom) {
    const { workflow } = scenario;
    const history: History = { workflow, order, startedAt: performance.now(), observations: [] };
    this.histories.push(history);
    await scenario
      .play(new Session(this.testbed, history, random))
      .catch((error: unknown) => (history.error = String(error)));
    history.endedAt = performance.now();
    return history;
  }
}
