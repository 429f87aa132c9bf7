import { Caller } from './caller';
import { Dice } from './seeded-random';
import type { Story, WorkflowName } from './evidence';
import type { Stage } from './testbed';
import { longPlots, type Plot, PLOTS, tell } from './scenarios';

const BY_WEIGHT: Plot[] = Object.values(PLOTS).flatMap((plot) => Array(plot.weight).fill(plot));

/** The clients of a run. Each begins its next story when its last has ended. */
export class Crowd {
  readonly stories: Story[] = [];
  /** The short stories that are being told. */
  private readonly open = new Set<Promise<unknown>>();
  private readonly clients: Promise<void>[] = [];
  private isLeaving = false;

  constructor(
    private readonly stage: Stage,
    private readonly seed: number,
  ) {}

  gather(clients: number, longMs: number): void {
    for (let client = 0; client < clients; client++)
      this.repeat(`client ${client}`, (name, dice) => {
        const told = this.begin(name, dice.pick(BY_WEIGHT), dice).finally(() => this.open.delete(told));
        this.open.add(told);
        return told;
      });
    for (const [index, plot] of [...longPlots(longMs), ...longPlots(longMs), ...longPlots(longMs)].entries())
      this.repeat(`patient client ${index}`, (name, dice) => this.begin(name, plot, dice));
  }

  /** Resolves when the short stories now under way have ended, and a new task has completed by every route. */
  async moving(label: string): Promise<void> {
    const { agents, board } = this.stage;
    const routes = Object.keys(agents).flatMap((workflow) =>
      board.gatewayUrls.map((_, gateway) => this.probe(label, workflow as WorkflowName, gateway)),
    );
    await Promise.all([...this.open, ...routes]);
  }

  async leave(): Promise<void> {
    this.isLeaving = true;
    await Promise.all(this.clients);
  }

  private async probe(label: string, workflow: WorkflowName, gateway: number): Promise<void> {
    const plot: Plot = {
      weight: 1,
      workflow,
      order: () => ({ pauseMs: 0 }),
      tell: (telling) => telling.send('first', {}, gateway),
    };
    for (let tries = 0; !this.stage.board.isClosed; tries++) {
      const name = `${label}, probe ${tries} of ${workflow} at ${gateway}`;
      const { sightings, trouble } = await this.begin(name, plot, new Dice(name));
      if (trouble || sightings.at(-1).state === 'completed') return;
    }
  }

  private repeat(client: string, next: (name: string, dice: Dice) => Promise<unknown>): void {
    const loop = async () => {
      for (let count = 0; !this.isLeaving && !this.stage.board.isClosed; count++) {
        const name = `${client}, task ${count}`;
        await next(name, new Dice(`${this.seed} ${name}`));
      }
    };
    this.clients.push(loop());
  }

  private async begin(name: string, plot: Plot, dice: Dice): Promise<Story> {
    const { workflow } = plot;
    const story: Story = {
      workflow,
      order: { name, ...plot.order(dice) },
      startedAt: performance.now(),
      sightings: [],
    };
    this.stories.push(story);
    await tell(story, plot, new Caller(this.stage.board, this.stage.agents[workflow], dice), dice);
    return story;
  }
}
