import { Database } from '@moim/database';
import { log, logRetried, Routine, SETTINGS } from '@moim/service';
import { count } from '@moim/telemetry';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Engine } from '../declarations/engine';
import { type Outcome, Unreadable } from '../declarations/outcomes';
import type { GitopsSettings } from '../gitops-settings';
import { Absences } from './absences';
import { connectToCluster } from './cluster';
import { Lease } from './lease';
import { Namespaces, type Remark } from './namespaces';
import { chooseTurns } from './turns';

const TICK_MS = 1000;

/** What the controller remembers of a namespace between readings. */
interface Watch {
  /** Undefined for the operator's. */
  tenant?: string;
  absences: Absences;
  /** Aborted when the namespace is no longer this process's to reconcile. */
  ending: AbortController;
  dueAt: number;
  remark?: Remark;
}

/** An object that cannot be pruned has no resource left that could say so. */
function remarkOn(outcomes: Outcome[]): Remark | undefined {
  const stuck = outcomes.find(({ document, state }) => document === null && state === 'refused');
  return stuck && { state: 'ready', message: `${stuck.id} cannot be pruned: ${stuck.message}` };
}

/**
 * Reads every namespace on a timer. A watch would miss changes made by hand, and would need the right to list Secrets.
 * A tenant has one reading at a time, so its slow namespaces delay only each other.
 */
@Injectable()
export class GitopsController implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly routine = new Routine('running the GitOps controller', () => this.tick());
  private readonly watches = new Map<string, Watch>();
  private readonly running = new Map<string, { tenant?: string; run: Promise<void> }>();
  private readonly lease: Lease;
  private namespaces: Namespaces | undefined;

  constructor(
    @Inject(SETTINGS) private readonly settings: GitopsSettings,
    private readonly database: Database,
    private readonly engine: Engine,
  ) {
    this.lease = new Lease(database.queries);
  }

  onApplicationBootstrap(): void {
    if (this.settings.MOIM_GITOPS_NAMESPACE !== undefined) this.routine.every(TICK_MS);
  }

  async onModuleDestroy(): Promise<void> {
    await this.routine.stop();
    if (!this.namespaces) return;
    this.keepOnly(() => false);
    await Promise.all([...this.running.values()].map(({ run }) => run));
    await this.lease.giveUp().catch(logRetried("giving up the controller's lease"));
  }

  private async tick(): Promise<void> {
    const own = this.settings.MOIM_GITOPS_NAMESPACE;
    if (own === undefined || !(await this.lease.hold())) return this.keepOnly(() => false);
    const namespaces = (this.namespaces ??= new Namespaces(
      this.database,
      this.engine,
      await connectToCluster(),
    ));
    if (!this.watches.has(own)) this.watch(own);

    const due = [...this.watches]
      .filter(([name, { dueAt }]) => dueAt <= performance.now() && !this.running.has(name))
      .map(([name, watch]) => ({ name, watch, tenant: watch.tenant, dueAt: watch.dueAt }));
    for (const { name, watch, tenant } of chooseTurns(due, [...this.running.values()])) {
      const run = this.reconcile(namespaces, name, watch).finally(() => {
        this.running.delete(name);
        this.routine.request();
      });
      this.running.set(name, { tenant, run });
    }
  }

  private async reconcile(namespaces: Namespaces, namespace: string, watch: Watch): Promise<void> {
    const { tenant, absences, ending } = watch;
    const reading = { namespace, absences, signal: ending.signal };
    let isBusy = false;
    absences.beginReading();
    try {
      let outcomes: Outcome[];
      if (tenant === undefined) {
        const found = await namespaces.reconcileOwn(reading, (names) => this.remarkAmong(names));
        ending.signal.throwIfAborted();
        this.bind(found.tenants);
        outcomes = found.outcomes;
      } else outcomes = await namespaces.reconcileBound(reading, tenant);
      this.note(namespace, watch, remarkOn(outcomes));
      isBusy = outcomes.some(({ state }) => state === 'progressing');
    } catch (error) {
      if (ending.signal.aborted) return;
      count('declarations', { declarationOutcome: 'unreadable' });
      if (error instanceof Unreadable)
        this.note(namespace, watch, { state: 'waiting', message: error.message });
      else logRetried('reconciling a namespace')(error);
    }
    const interval = this.settings.MOIM_GITOPS_INTERVAL;
    watch.dueAt = performance.now() + (isBusy ? Math.min(TICK_MS, interval) : interval);
  }

  /** For the Tenant's status. It is logged when it changes. */
  private note(namespace: string, watch: Watch, remark: Remark | undefined): void {
    if (remark && remark.message !== watch.remark?.message) log.warn({ namespace }, remark.message);
    watch.remark = remark;
  }

  private remarkAmong(namespaces: string[]): Remark | undefined {
    return namespaces.map((name) => this.watches.get(name)?.remark).find(Boolean);
  }

  private bind(tenants: Map<string, string>): void {
    this.keepOnly((name, { tenant }) => tenant === undefined || tenants.get(name) === tenant);
    for (const [name, tenant] of tenants) if (!this.watches.has(name)) this.watch(name, tenant);
  }

  private watch(namespace: string, tenant?: string): void {
    const absences = new Absences(this.settings.MOIM_GITOPS_PRUNE_DELAY);
    this.watches.set(namespace, { tenant, absences, ending: new AbortController(), dueAt: 0 });
  }

  private keepOnly(isKept: (namespace: string, watch: Watch) => boolean): void {
    for (const [name, watch] of this.watches) {
      if (isKept(name, watch)) continue;
      watch.ending.abort();
      this.watches.delete(name);
    }
  }
}
