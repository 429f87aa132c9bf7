import type { Database } from '@moim/database';
import { addStoreProbe, type OutboundSettings, Routes, type ServiceSettings } from '@moim/service';
import { PostgresStore } from './postgres-store';
import type { BlobSettings } from './settings';
import { type BlobStore, StoreError, type StoreName } from './store';

const SILENCE_MARGIN_MS = 5000;

/** Each blob says which store has it, so those in PostgreSQL stay readable when an installation moves to S3. */
export class Stores {
  private constructor(
    readonly all: Map<StoreName, BlobStore>,
    /** Where new blobs go. */
    readonly current: StoreName,
  ) {}

  static async create(
    settings: BlobSettings & ServiceSettings & OutboundSettings,
    database: Database,
  ): Promise<Stores> {
    const all = new Map<StoreName, BlobStore>([['postgresql', new PostgresStore(database)]]);
    if (!settings.MOIM_S3_URL) return new Stores(all, 'postgresql');

    const { S3Store } = await import('./s3-store');
    const { MOIM_S3_URL, MOIM_S3_ENDPOINT, MOIM_SLOW_SENDER_TIMEOUT, MOIM_SLOW_READER_TIMEOUT } = settings;
    const silenceMs = Math.max(MOIM_SLOW_SENDER_TIMEOUT, MOIM_SLOW_READER_TIMEOUT) + SILENCE_MARGIN_MS;
    const s3 = new S3Store({
      ...MOIM_S3_URL,
      endpoint: MOIM_S3_ENDPOINT,
      routes: Routes.from(settings),
      silenceMs,
    });
    addStoreProbe('s3', () => s3.ping());
    return new Stores(all.set('s3', s3), 's3');
  }

  named(name: StoreName): BlobStore {
    const store = this.all.get(name);
    if (!store) throw new StoreError(name, 'has the content, but MOIM_S3_URL is not set');
    return store;
  }
}
