import { duration } from '@moim/service';
import { z } from 'zod';

const path = z.string().startsWith('/', 'expected an absolute path');

export const localDriverSettings = z.object({
  MOIM_SANDBOX_DIR: path,
  MOIM_RUNNER_DIR: path,
  MOIM_PYTHON: path,
  MOIM_UV: path,
  MOIM_BWRAP: path.optional(),
  MOIM_DATA_DIR: path.optional(),
  MOIM_SANDBOX_PATIENCE: duration.prefault('10m'),
});

export type LocalDriverSettings = z.output<typeof localDriverSettings>;
