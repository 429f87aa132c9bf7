import { blobSettings } from '@moim/blobs';
import { about, baseUrl, count, duration, size } from '@moim/service';
import { z } from 'zod';

/** Part of the settings of every service that uses the task engine. */
export const taskSettings = z.object({
  ...blobSettings.shape,
  MOIM_PUBLIC_URL: baseUrl
    .optional()
    .meta(about.wiring('The gateway as callers reach it, for the URLs of files and callbacks')),
  MOIM_RESTORE_ID: z
    .string()
    .max(200)
    .optional()
    .meta(
      about.wiring(
        'A value that the database has not seen says that [it has been restored](operations.md#after-a-restore)',
      ),
    ),
  MOIM_MAX_FILE_SIZE: size.prefault('1Gi').meta(about.limit('A file of a task is refused: 413')),
  MOIM_UPLOAD_RETENTION: duration
    .prefault('24h')
    .meta(about.limit('An upload that no message has named is deleted')),
  MOIM_MAX_BACKLOG: count
    .prefault('10000')
    .meta(about.limit('Waiting turns per workflow: 429. Several gateways can overshoot by one batch each')),
  MOIM_MAX_TASK_SIZE: size.prefault('128Mi').meta(about.limit('A task takes no further message: 413')),
  MOIM_MAX_CALL_DEPTH: count.prefault('8').meta(about.limit('A call from an agent to an agent is refused')),
  MOIM_LEASE: duration
    .prefault('10s')
    .meta(
      about.timing(
        "How long a worker's claim lasts unless it is renewed. [Most work moves sooner](architecture.md#when-a-worker-dies). Give all workers the same",
      ),
    ),
  MOIM_CANCEL_WAIT: duration.prefault('5s').meta(about.timing('How long a cancel waits for a running step')),
});

export type TaskSettings = z.output<typeof taskSettings>;
