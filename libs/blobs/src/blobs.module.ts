import { Database } from '@moim/database';
import { type OutboundSettings, type ServiceSettings, SETTINGS } from '@moim/service';
import { Global, Module } from '@nestjs/common';
import { Blobs } from './blobs';
import { Inventory } from './inventory';
import type { BlobSettings } from './settings';
import { Stores } from './stores';
import { BlobSweeper } from './sweeper';
import { Transfers } from './transfers';

const stores = {
  provide: Stores,
  inject: [SETTINGS, Database],
  useFactory: (settings: BlobSettings & ServiceSettings & OutboundSettings, database: Database) =>
    Stores.create(settings, database),
};

const providers = [Blobs, BlobSweeper, Inventory, Transfers];

@Global()
@Module({ providers: [stores, ...providers], exports: providers })
export class BlobsModule {}
