import type { Executor } from '@moim/database';
import type { TaskState } from '@moim/protocol';
import type { Generated } from 'kysely';

/** The columns that queries off the path of a turn use. The statements on that path are plain SQL. */
// eslint-disable-next-line @typescript-eslint/consistent-type-definitions -- Kysely needs an index signature
type Tables = {
  queues: {
    workflow_id: number;
    deployment_id: string | null;
    superseded: string[];
    concurrency: number;
    queue_timeout: string;
    paused: Generated<boolean>;
    workflow_name: string | null;
  };
  tasks: {
    id: string;
    tenant_id: number;
    workflow_id: number;
    caller: string;
    customer_id: string;
    context_id: string;
    parent_task_id: string | null;
    state: TaskState;
    turn: number;
    last_seq: number;
    pushed: boolean;
    sandbox: string | null;
    created_at: Date;
    updated_at: Date;
    interrupted_at: Date | null;
  };
  turns: {
    task_id: string;
    workflow_id: number;
  };
  push_configs: {
    id: string;
    task_id: string;
    sealed: string;
    origin: string;
    abandoned: boolean;
    due_at: Date | null;
    created_at: Date;
  };
  push_attempts: {
    config_id: string;
    id: string;
    seq: number;
    attempt: number;
    at: Date;
    duration_ms: number;
    status: number | null;
    problem: string | null;
  };
};

export const taskTables = (executor: Executor) => executor.$extendTables<Tables>();
