import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { commandLineOf } from '@moim/machine';
import { Platform, present, until } from '@moim/testing/harness';
import { SeaweedS3 } from '@moim/testing/s3';
import { closeServers } from '@moim/testing/servers';
import { AdminCaller } from './admin-caller';
import { Bank } from './bank';
import { Caller } from './caller';
import { Clerk } from './clerk';
import { setCommitTraps } from './commit-trap';
import { Customers } from './customers';
import { type Decider, DECIDERS, GROUP, type WorkflowName } from './evidence';
import { PORT } from './postgres-server';
import { ReplicatedPostgres } from './replicated-postgres';
import { SeededRandom } from './seeded-random';
import { StepLedger } from './step-ledger';
import { DESK_STEP, payerStep } from './transfer-steps';
import { Transport } from './transport';
import { Workflows } from './workflows';

/** Breaks a guard on purpose. */
export interface Sabotage {
  env?: Record<string, string>;
  /** Python that is added to the payer's step. */
  code?: string;
}

/** The platform that a run abuses: two gateways, two workers, five workflows, PostgreSQL with a standby, and S3. */
export class Testbed {
  readonly platform: Platform;
  readonly workflows: Workflows;
  readonly clerk: Clerk;
  readonly database = new ReplicatedPostgres();
  readonly blobStore = new SeaweedS3();
  readonly ledger = new StepLedger();
  readonly bank = new Bank();
  readonly transport = new Transport();
  private readonly customers = new Customers();
  private readonly sessions = new Map<Decider, string>();
  private readonly env: Record<string, string>;
  /** `platform.run` reads a file, which is too slow for each call. */
  private addresses: Platform['run'] | undefined;

  constructor(
    readonly leaseMs: number,
    private readonly sabotage: Sabotage = {},
  ) {
    this.env = {
      MOIM_LEASE: `${leaseMs}ms`,
      // An erasure that admin-api has not finished waits for this, and so does the end of a run.
      MOIM_HOUSEKEEPING_INTERVAL: '20s',
      // `moim up` names no port in its URL. So the services use our servers, and its own PostgreSQL stays idle.
      PGPORT: String(PORT),
      ...sabotage.env,
    };
    this.platform = new Platform({ args: ['--gateways', '2', '--workers', '2'], env: this.env });
    this.clerk = new Clerk(this.platform, this.bank);
    this.workflows = new Workflows(
      this.platform,
      () => this.admin(new SeededRandom('deploys')),
      (name) => this.stepOf(name),
    );
  }

  async start(): Promise<void> {
    const { platform } = this;
    const servers = [this.database, this.blobStore, platform.ledger, this.ledger, this.bank];
    await Promise.all(servers.map((each) => each.start()));
    Object.assign(this.env, this.blobStore.env);
    await Promise.all([platform.start(), this.serveDatabase()]);
    this.addresses = platform.run;
    await setCommitTraps(this.database.primary);
    await this.customers.registerAt(platform);
    for (const name of DECIDERS) {
      this.sessions.set(name, await platform.member(name));
      await this.admin(new SeededRandom(name)).call('PUT', `members/${name}/groups`, { groups: [GROUP] });
    }
    await this.workflows.deployAll();
    void this.clerk.work();
  }

  async dispose(): Promise<void> {
    this.transport.close();
    this.clerk.stop();
    await this.platform.dispose();
    await Promise.all([this.database.dispose(), this.blobStore.dispose()]);
    this.ledger.stop();
    this.bank.stop();
    closeServers();
  }

  get gatewayUrls(): string[] {
    return present(this.addresses, 'a platform that has started').gatewayUrls;
  }

  caller(workflow: WorkflowName, customer: string | undefined, random: SeededRandom): Caller {
    const token = customer === undefined ? undefined : this.customers.tokenOf(customer);
    return new Caller(this.transport, this.gatewayUrls, this.workflows.agent(workflow), token, random);
  }

  /** It calls as that member, or else as the administrator. */
  admin(random: SeededRandom, member?: Decider): AdminCaller {
    const { adminUrl, adminToken } = present(this.addresses, 'a platform that has started');
    const token = member ? present(this.sessions.get(member), `a session of ${member}`) : adminToken;
    return new AdminCaller(this.transport, adminUrl, token, random);
  }

  /** Waits until `moim up` has replaced those that have died. */
  livePids(name: string): Promise<number[]> {
    return until(async () => {
      const pids = this.platform.pids(name);
      return (await Promise.all(pids.map(commandLineOf))).every(Boolean) ? pids : undefined;
    });
  }

  async untilReady(url: string): Promise<void> {
    await until(() =>
      fetch(`${url}/readyz`).then(
        ({ ok }) => ok,
        () => false,
      ),
    );
  }

  /** Resolves once every service is ready again, and PostgreSQL has a standby. */
  async mend(): Promise<void> {
    const { gatewayUrls, adminUrl, processes } = this.platform.run;
    for (const url of [...gatewayUrls, adminUrl]) await this.untilReady(url);
    for (const { name } of processes) await this.livePids(name);
    await this.database.provideStandby();
  }

  /** The services wait for PostgreSQL in a folder that `moim up` makes as it starts. */
  private async serveDatabase(): Promise<void> {
    const file = join(this.platform.dataDir, 'runtime.json');
    await until(() => existsSync(file));
    this.database.serveIn(JSON.parse(readFileSync(file, 'utf8')) as string);
  }

  private stepOf(name: WorkflowName): string {
    if (name === 'payer') return `${payerStep(this.bank.url)}\n${this.sabotage.code ?? ''}`;
    return name === 'desk' ? DESK_STEP : this.ledger.step;
  }
}
