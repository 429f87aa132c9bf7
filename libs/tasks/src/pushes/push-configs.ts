import { hash } from 'node:crypto';
import { Database } from '@moim/database';
import { invalidField, ProtocolError, type PushConfig, type PushTarget } from '@moim/protocol';
import { Jobs, Sealer, type ServiceSettings, SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import { type TaskScope, uuidOf } from '../scope';
import type { CreatedIn } from '../task-record';
import { type ConfigRow, deleteConfig, readAttempts, readConfigs, writeConfig } from './configs';

const MOST_ATTEMPTS_SHOWN = 1000;

/** The same for every attempt at one event for one config. */
export const deliveryIdOf = (rowId: string, seq: number): string => `${rowId}.${seq}`;

/** A task's webhooks. They are sealed with the service key, the only one that a gateway holds. */
@Injectable()
export class PushConfigs {
  private readonly sealer: Sealer;

  constructor(
    @Inject(SETTINGS) settings: ServiceSettings,
    private readonly database: Database,
    private readonly jobs: Jobs,
  ) {
    this.sealer = new Sealer(settings.MOIM_SERVICE_KEY, 'push configs');
  }

  /** Without an id the URL names it, so a webhook that is given with every message gets each event once. */
  prepare(taskId: string, target: PushTarget, dialect: CreatedIn): { config: PushConfig; row: ConfigRow } {
    const config = { ...target, id: target.id ?? uuidOf(taskId, 'url', target.url), taskId };
    const id = uuidOf(taskId, config.id);
    const { origin, href } = new URL(target.url);
    const sealed = this.sealer.seal(id, JSON.stringify(config));
    return {
      config,
      row: { id, dialect, sealed, origin, url_hash: hash('sha256', href, 'base64') },
    };
  }

  /** Undefined for one from before a change of the service key. */
  open({ id, sealed }: { id: string; sealed: string }): PushConfig | undefined {
    const json = this.sealer.open(id, sealed);
    return json === undefined ? undefined : (JSON.parse(json) as PushConfig);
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

  /** A task has few configs, so a page's token is just how many came before it. */
  async page(scope: TaskScope, taskId: string, { pageSize = Infinity, pageToken = '0' }) {
    if (!/^\d{1,2}$/.test(pageToken))
      throw invalidField('pageToken', 'is not the nextPageToken of an earlier page');
    const all = (await readConfigs(this.database.queries, scope, taskId)).flatMap(
      (row) => this.open(row) ?? [],
    );
    const end = Number(pageToken) + pageSize;
    return { configs: all.slice(Number(pageToken), end), nextPageToken: end < all.length ? String(end) : '' };
  }

  /** Without an id, the first. */
  async get(scope: TaskScope, taskId: string, id: string | undefined): Promise<PushConfig> {
    const found = (await this.page(scope, taskId, {})).configs.find(
      (config) => id === undefined || config.id === id,
    );
    if (!found) throw new ProtocolError('task-not-found', 'The task has no such push config.');
    return found;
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
}
