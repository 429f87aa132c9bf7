import { vaultSettings } from '@moim/registry';
import {
  about,
  baseUrl,
  count,
  duration,
  outboundSettings,
  port,
  secretKey,
  serviceSettings,
  size,
} from '@moim/service';
import { taskSettings } from '@moim/tasks';
import { z } from 'zod';
import { kubernetesDriverSettings } from './driver-settings/kubernetes';
import { localDriverSettings } from './driver-settings/local';

const withEitherDriver = serviceSettings.extend({
  ...taskSettings.shape,
  ...vaultSettings.shape,
  ...outboundSettings.shape,
  MOIM_PORT: port.prefault('8082').meta(about.wiring('Its HTTP port')),
  MOIM_SANDBOX_GATEWAY_URL: baseUrl.meta(
    about.wiring(
      'The gateway as sandboxes reach it. If the gateway has this setting, a card that is fetched at this address names it as its URL',
    ),
  ),
  MOIM_SANDBOX_KEY: secretKey.meta(
    about.wiring("Each deployment's credential and its grants' keys are derived from it"),
  ),
  MOIM_SANDBOX_SCHEDULE_TIMEOUT: duration
    .prefault('3m')
    .meta(about.sandboxes('For a pod to be scheduled, pulled and started')),
  MOIM_SANDBOX_START_TIMEOUT: duration
    .prefault('5m')
    .meta(about.sandboxes('For fetching or building what it needs, and again for importing')),
  MOIM_GRANT_KEY_LIFETIME: duration
    .prefault('30d')
    .meta(about.timing('After this a workflow with grants is deployed again, with new keys')),
  MOIM_PYTHON_INDEX_URL: baseUrl
    .optional()
    .meta(
      about.sandboxes(
        'A package index to use instead of PyPI. Tenants can read this URL, including any credentials in it',
      ),
    ),
  MOIM_MAX_OUTPUT_SIZE: size
    .prefault('32Mi')
    .meta(about.limit('The turn fails. Each chunk or event counts 256 bytes more')),
  MOIM_MAX_MEMORY_SIZE: size.prefault('1Mi').meta(about.limit('The turn fails, and memory stays as it was')),
  MOIM_MAX_JOURNAL_SIZE: size
    .prefault('32Mi')
    .meta(about.limit("A durable run's next call raises an error. Each event counts 256 bytes more")),
  MOIM_MAX_STATE_SIZE: size
    .prefault('32Mi')
    .meta(about.limit("Of a hosted agent's conversation. The turn fails. Each item counts 100 bytes more")),
  MOIM_PUSH_TIMEOUT: duration.prefault('10s').meta(about.timing('For a webhook to answer')),
  MOIM_PUSH_PATIENCE: duration.prefault('24h').meta(about.timing('How long a failing webhook is tried')),
  MOIM_TASK_RETENTION: duration
    .prefault('30d')
    .meta(
      about.limit(
        'A finished task is deleted, after its sub-tasks. Moim then no longer recognises a retry with its `messageId`',
      ),
    ),
  MOIM_INPUT_TIMEOUT: duration.prefault('7d').meta(about.limit('An unanswered task is canceled')),
  MOIM_LOG_RETENTION: duration
    .prefault('7d')
    .meta(about.limit('Log lines are deleted, at the latest after `MOIM_TASK_RETENTION`')),
  MOIM_SPAN_RETENTION: duration
    .prefault('7d')
    .meta(about.limit('Spans are deleted, at the latest after `MOIM_TASK_RETENTION`')),
  MOIM_MAX_LOG_LINES: count.prefault('100000').meta(about.limit("A workflow's oldest log lines are deleted")),
  MOIM_HOUSEKEEPING_INTERVAL: duration
    .prefault('1m')
    .meta(
      about.timing(
        'How often retention, the input timeout and deletions are applied, and storage is measured',
      ),
    ),
});

export const workerSettings = withEitherDriver.and(
  z.discriminatedUnion(
    'MOIM_SANDBOX_DRIVER',
    [
      localDriverSettings.extend({
        MOIM_SANDBOX_DRIVER: z.literal('local').meta(about.sandboxes('`kubernetes` or `local`')),
      }),
      kubernetesDriverSettings.extend({ MOIM_SANDBOX_DRIVER: z.literal('kubernetes') }),
    ],
    'expected local or kubernetes',
  ),
);

export type WorkerSettings = z.output<typeof workerSettings>;
