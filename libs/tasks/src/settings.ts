import { count, duration, size } from '@moim/service';
import { z } from 'zod';

/** Part of the settings of every service that uses the task engine. */
export const taskSettings = z.object({
  MOIM_MAX_BACKLOG: count.prefault('10000'),
  MOIM_MAX_TASK_SIZE: size.prefault('128Mi'),
  MOIM_MAX_CALL_DEPTH: count.prefault('8'),
  MOIM_LEASE: duration.prefault('10s'),
  MOIM_CANCEL_WAIT: duration.prefault('5s'),
});

export type TaskSettings = z.output<typeof taskSettings>;
