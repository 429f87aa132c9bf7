/** A tenant's storage quota, as an upload meets it. Its sender may be an outsider, and learns no figures. */
import { type Content, ContentError } from '@moim/blobs';
import { chargeStorage, type StorageUse } from '@moim/registry';
import type { Charge } from '@moim/tasks';

const noRoom = () =>
  new ContentError('quota', "The file does not fit into the quota for stored bytes of the agent's tenant.");

/** Before anything is read. */
export function checkRoom({ storedBytes, storageQuota }: StorageUse, { size = 0 }: Content): void {
  if (storageQuota !== null && storedBytes + size > storageQuota) throw noRoom();
}

export const charge: Charge = async (transaction, { tenantId, size }) => {
  if (!(await chargeStorage(transaction, tenantId, size))) throw noRoom();
};
