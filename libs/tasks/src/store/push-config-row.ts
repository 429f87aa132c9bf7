/** A push config is written together with a message, or by itself. */
import type { CreatedIn } from '../task-record';

/** A config as it is written. */
export interface ConfigRow {
  id: string;
  dialect: CreatedIn;
  sealed: string;
  origin: string;
  url_hash: string;
}

/** Giving a config again changes its target, and tries at once what is still owed, also after it was abandoned. */
export const ON_CONFIG_CONFLICT = /* sql */ `
  on conflict (id) do update
  set dialect = excluded.dialect, sealed = excluded.sealed, origin = excluded.origin, url_hash = excluded.url_hash,
      abandoned = false, failing_since = null,
      due_at = case when push_configs.fence is not null then push_configs.due_at
                    when push_configs.last_seq > push_configs.acked_seq then now() end`;
