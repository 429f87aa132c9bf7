import { imageSettings } from '@moim/registry';
import { about, duration } from '@moim/service';
import { z } from 'zod';

const path = z.string().startsWith('/', 'expected an absolute path');

export const localDriverSettings = z.object({
  ...imageSettings.shape,
  MOIM_SANDBOX_DIR: path.meta(
    about.localDriver(
      "Sandboxes' folders and sockets, shared by all workers. Its path may have about 40 bytes",
    ),
  ),
  MOIM_RUNNER_DIR: path.meta(about.localDriver('The folder that holds `moim_runner`')),
  MOIM_PYTHON: path.meta(about.localDriver('Python 3.12 or later, with `httpx`, `psutil` and `zstandard`')),
  MOIM_UV: path.meta(about.localDriver('uv, which installs requirements')),
  MOIM_BWRAP: path.optional().meta(about.localDriver('bubblewrap. Without it sandboxes are plain processes')),
  MOIM_DATA_DIR: path
    .optional()
    .meta(about.localDriver("Hidden from sandboxes even where it lies under `/usr` or Python's prefix")),
  MOIM_SANDBOX_PATIENCE: duration
    .prefault('10m')
    .meta(about.localDriver('A sandbox exits when no worker has been attached this long')),
});

export type LocalDriverSettings = z.output<typeof localDriverSettings>;
