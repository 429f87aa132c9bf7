import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { CliError, progress } from '../output';
import { pointAt, type RunFile, writeRunFile } from '../platform/run-file';
import { restoreIdOf } from './copies';
import { DataFolder, type Keys } from './data-folder';
import { KeptProcess, type ProcessSpec } from './kept-process';
import { makePlan, type Plan, type UpOptions } from './plan';
import { metricsTokenOf, serviceSpecs, telemetryTokenOf } from './services';
import { databaseUrlOf, initPostgres, type Places, postgresSpec, redisSpec, redisUrlOf } from './stores';

const START_PATIENCE_MS = 120_000;

/** Gateways go first, so that workers can finish what was accepted. admin-api takes their last spans. */
const STOP_ORDER: ProcessSpec['name'][][] = [
  ['gateway'],
  ['task-worker'],
  ['admin-api'],
  ['postgres', 'redis'],
];

/** Not with `fetch`, whose loading would take the processor from the services while they start. */
const answers = (url: string) =>
  new Promise<boolean>((resolve) => {
    get(url, { agent: false, signal: AbortSignal.timeout(2000) }, (response) =>
      resolve(response.resume().statusCode === 200),
    ).on('error', () => resolve(false));
  });

/** The whole platform as processes on this machine. */
export class LocalPlatform {
  private readonly processes: KeptProcess[] = [];
  private initialising: Promise<void> | undefined;
  private publishing: Promise<void> | undefined;
  private stopping = false;

  private constructor(
    private readonly folder: DataFolder,
    private readonly plan: Plan,
    private readonly keys: Keys,
    private readonly places: Places,
  ) {}

  static async prepare(options: UpOptions): Promise<LocalPlatform> {
    const folder = await DataFolder.open(options.dataDir);
    try {
      const [plan, keys] = [await makePlan(options), await folder.keys()];
      return new LocalPlatform(folder, plan, keys, {
        dataDir: folder.path,
        runtimeDir: await folder.makeRuntimeDir(),
      });
    } catch (error) {
      await folder.close();
      throw error;
    }
  }

  get dataDir(): string {
    return this.folder.path;
  }

  async start(): Promise<RunFile> {
    const { plan, places } = this;
    progress('Starting Moim…');
    const restoreId = await restoreIdOf(this.dataDir);
    await (this.initialising = initPostgres(plan, places));
    // Each service waits for PostgreSQL by itself, so all start at once.
    for (const spec of [
      postgresSpec(plan, places),
      redisSpec(plan, places),
      ...serviceSpecs(plan, places, this.keys, restoreId),
    ]) {
      if (!this.stopping) this.processes.push(new KeptProcess(spec, () => this.republish()));
    }
    await this.waitUntilReady();
    return this.describe();
  }

  /** Writes run.json, and keeps it current from then on. */
  async publish(): Promise<RunFile> {
    await pointAt(this.dataDir).catch(() => {
      progress('Warning: other commands will find this platform only through MOIM_URL and MOIM_TOKEN.');
    });
    this.publishing = Promise.resolve();
    this.republish();
    await this.publishing;
    return this.describe();
  }

  async stop(): Promise<void> {
    this.stopping = true;
    await Promise.allSettled([this.initialising, this.publishing]);
    for (const names of STOP_ORDER) {
      await Promise.all(
        this.processes.filter(({ spec }) => names.includes(spec.name)).map((each) => each.stop()),
      );
    }
    await this.folder.close();
  }

  private republish(): void {
    if (this.stopping) return;
    this.publishing = this.publishing
      ?.then(() => writeRunFile(this.dataDir, this.describe()))
      .catch((error: unknown) => progress(`Warning: run.json could not be written: ${String(error)}`));
  }

  private describe(): RunFile {
    return {
      gatewayUrls: this.plan.gateways.map(({ url }) => url),
      adminUrl: this.plan.admin.url,
      adminToken: this.keys.adminToken,
      processes: this.processes.flatMap(({ spec: { name }, pid }) =>
        pid === undefined ? [] : [{ name, pid }],
      ),
      metricsUrls: this.plan.metrics.map(({ url }) => `${url}/metrics`),
      metricsToken: metricsTokenOf(this.keys),
      telemetryToken: telemetryTokenOf(this.keys),
      databaseUrl: databaseUrlOf(this.places),
      redisUrl: redisUrlOf(this.places),
      isolated: this.plan.programs.bwrap !== undefined,
    };
  }

  private async waitUntilReady(): Promise<void> {
    const deadline = performance.now() + START_PATIENCE_MS;
    for (const { spec } of this.processes) {
      while (spec.readyUrl && !(await answers(spec.readyUrl))) {
        const fault = this.processes.find((each) => each.fault)?.fault;
        if (fault) throw fault;
        if (performance.now() > deadline)
          throw new CliError(`${spec.name} did not get ready. See ${spec.logFile}.`);
        await sleep(100);
      }
    }
  }
}
