export { Blobs, type Content } from './blobs';
export { BlobsModule } from './blobs.module';
export { Inventory } from './inventory';
export { tooLarge } from './meter';
export { blobSettings } from './settings';
export { ContentError, StoreError } from './store';
export { BlobSweeper } from './sweeper';
export { type Blob, BLOB_COLUMNS, findBlob, measureBlobs, releaseBlobs } from './tables';
export { Transfers } from './transfers';
