import { hash } from 'node:crypto';
import { Database } from '@moim/database';
import { invalidField, ProtocolError, type PushConfig, type PushTarget } from '@moim/protocol';
import { Jobs, Sealer, type ServiceSettings, SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import { type TaskScope, uuidOf } from '../scope';
import { type ConfigRow } from '../store/push-config-row';
import type { CreatedIn } from '../task-record';
import { countSkipped, deleteConfig, readAttempts, readConfigs, writeConfig } from './configs';
import { pagesOfSealedConfigs, replaceSealed } from './resealing';

const MOST_ATTEMPTS_SHOWN = 1000;

/** The same for every attempt at one event for one config. */
export const deliveryIdOf = (rowId: string, seq: number): string => `${rowId}.${seq}`;

/**
 * A task's webhooks. They are sealed with the service key, the only one that a gateway holds. The previous key only
 * opens, until they have been resealed.
 */
@Injectable()
export class PushConfigs {
  private readonly current: Sealer;
  private readonly previous: Sealer;

  constructor(
    @Inject(SETTINGS) settings: ServiceSettings,
    private readonly database: Database,
    private readonly jobs: Jobs,
  ) {
    const { MOIM_SERVICE_KEY: key, MOIM_PREVIOUS_SERVICE_KEY: previous = key } = settings;
    this.current = new Sealer(key, 'push configs');
    this.previous = new Sealer(previous, 'push configs');
  }

  /** Without an id the URL names it, so a webhook that is given with every message gets each event once. */
  prepare(taskId: string, target: PushTarget, dialect: CreatedIn): { config: PushConfig; row: ConfigRow } {
    const config = { ...target, id: target.id ?? uuidOf(taskId, 'url', target.url), taskId };
    const id = uuidOf(taskId, config.id);
    const { origin, href } = new URL(target.url);
    const sealed = this.current.seal(id, JSON.stringify(config));
    return {
      config,
      row: { id, dialect, sealed, origin, url_hash: hash('sha256', href, 'base64') },
    };
  }

  /** Undefined for one that neither key opens. */
  open({ id, sealed }: { id: string; sealed: string }): PushConfig | undefined {
    const json = this.current.open(id, sealed) ?? this.previous.open(id, sealed);
    return json === undefined ? undefined : (JSON.parse(json) as PushConfig);
  }

  /** Moves every config to the current key. Returns the ids of the workflows with one that neither key opens. */
  async reseal(): Promise<number[]> {
    const unreadable = new Set<number>();
    for await (const page of pagesOfSealedConfigs(this.database)) {
      const outdated = page.filter(({ id, sealed }) => this.current.open(id, sealed) === undefined);
      await Promise.all(
        outdated.map(async (row) => {
          const json = this.previous.open(row.id, row.sealed);
          if (json === undefined) unreadable.add(row.workflowId);
          else await replaceSealed(this.database, row, this.current.seal(row.id, json));
        }),
      );
    }
    return [...unreadable];
  }

  async create(
    scope: TaskScope,
    taskId: string,
    target: PushTarget,
    dialect: CreatedIn,
  ): Promise<PushConfig> {
    const { config, row } = this.prepare(taskId, target, dialect);
    await writeConfig(this.database, scope, taskId, row);
    this.jobs.announce('pushes', scope.workflowId);
    return config;
  }

  /** For the config of a repeated message. One that the task already has as it is stays untouched. */
  async ensure(scope: TaskScope, taskId: string, target: PushTarget, dialect: CreatedIn): Promise<void> {
    const { config, row } = this.prepare(taskId, target, dialect);
    const stored = (await readConfigs(this.database.queries, scope, taskId)).find(({ id }) => id === row.id);
    if (!stored || JSON.stringify(this.open(stored)) !== JSON.stringify(config))
      await this.create(scope, taskId, target, dialect);
  }

  /** A task has few configs, so a page's token is just how many came before it. */
  async page(scope: TaskScope, taskId: string, { pageSize = Infinity, pageToken = '0' }) {
    if (!/^\d{1,2}$/.test(pageToken))
      throw invalidField('pageToken', 'is not the nextPageToken of an earlier page');
    const all = await readConfigs(this.database.queries, scope, taskId);
    const end = Number(pageToken) + pageSize;
    const configs = all.slice(Number(pageToken), end).map((row) => this.openForCaller(row));
    return { configs, nextPageToken: end < all.length ? String(end) : '' };
  }

  /** Without an id, the first. */
  async get(scope: TaskScope, taskId: string, id: string | undefined): Promise<PushConfig> {
    const found = (await readConfigs(this.database.queries, scope, taskId)).find(
      (row) => id === undefined || row.id === uuidOf(taskId, id),
    );
    if (!found) throw new ProtocolError('task-not-found', 'The task has no such push config.');
    return this.openForCaller(found);
  }

  delete(scope: TaskScope, taskId: string, id: string): Promise<void> {
    return deleteConfig(this.database.queries, scope, taskId, uuidOf(taskId, id));
  }

  /** For the workflow's owner, who sees no credential, and of a URL only its origin. */
  async history(scope: TaskScope, taskId: string) {
    const { queries } = this.database;
    const rows = await readConfigs(queries, scope, taskId);
    const described = rows.map(async ({ origin, owed, abandoned, dueAt, ...row }) => ({
      id: this.open(row)?.id ?? null,
      origin,
      owed,
      skipped: await countSkipped(queries, row.id),
      abandoned,
      nextAttemptAt: dueAt,
      attempts: (await readAttempts(queries, row.id, MOST_ATTEMPTS_SHOWN)).map(({ seq, ...attempt }) => ({
        deliveryId: deliveryIdOf(row.id, seq),
        event: seq,
        ...attempt,
      })),
    }));
    return Promise.all(described);
  }

  private openForCaller(row: { id: string; sealed: string }): PushConfig {
    const config = this.open(row);
    if (config) return config;
    throw new ProtocolError(
      'internal',
      "A push config of this task cannot be decrypted, because the platform's key has changed. Its events are kept. Try later, or set it again.",
    );
  }
}
