import { type Manifest, refusal } from '@moim/registry';
import { formatSize } from '@moim/service';
import type { AdminSettings } from '../settings';

/** The first thing that a manifest's `sandbox` asks more of than the operator allows. */
export function excessOf({ sandbox }: Manifest, settings: AdminSettings) {
  const limits = [
    { key: 'cpu', most: settings.MOIM_MAX_SANDBOX_CPU, format: (milliCpu: number) => `${milliCpu}m` },
    { key: 'memory', most: settings.MOIM_MAX_SANDBOX_MEMORY, format: formatSize },
    { key: 'replicas', most: settings.MOIM_MAX_SANDBOX_REPLICAS, format: String },
    { key: 'maxReplicas', most: settings.MOIM_MAX_SANDBOX_REPLICAS, format: String },
  ] as const;
  const passed = limits.find(({ key, most }) => (sandbox[key] ?? 0) > most);
  if (!passed) return undefined;
  const { key, most, format } = passed;
  return { key, wanted: format(sandbox[key] ?? 0), most: format(most) };
}

export function unknownImageOf({ sandbox: { image } }: Manifest, { MOIM_SANDBOX_IMAGES }: AdminSettings) {
  const names = MOIM_SANDBOX_IMAGES.map(({ name }) => name);
  return image === undefined || names.includes(image)
    ? undefined
    : { image, offered: names.join(', ') || '-' };
}

/** The limits may have been lowered since the revision was stored. */
export function checkStoredRevision(revision: number, manifest: Manifest, settings: AdminSettings): void {
  const excess = excessOf(manifest, settings);
  if (excess) throw refusal('revision-past-limit', { revision, ...excess });
  const image = unknownImageOf(manifest, settings);
  if (image) throw refusal('unknown-image', image).at('sandbox.image');
}
