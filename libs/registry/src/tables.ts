import type { Executor } from '@moim/database';
import type { AgentProfile } from '@moim/protocol';
import type { ColumnType, Generated } from 'kysely';
import type { Problem } from './errors';
import type { Manifest } from './manifest';

/** Written as JSON text, read as a value. */
type Json<T> = ColumnType<T, string, string>;

export const DEPLOYMENT_STATES = [
  'pending',
  'ready',
  'active',
  'draining',
  'closing',
  'retired',
  'failed',
] as const;
export type DeploymentState = (typeof DEPLOYMENT_STATES)[number];

/** `upgrade`: the same revision and secrets on a new runner image. */
export const DEPLOYMENT_REASONS = ['deploy', 'rollback', 'secrets', 'upgrade'] as const;
export type DeploymentReason = (typeof DEPLOYMENT_REASONS)[number];

export const LOG_LEVELS = ['debug', 'info', 'warning', 'error'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

export type SandboxAddress = { path: string } | { host: string; port: number };

export interface WorkflowFile {
  path: string;
  /** Base64. */
  content: string;
  executable?: boolean;
}

// eslint-disable-next-line @typescript-eslint/consistent-type-definitions -- Kysely needs an index signature
type Tables = {
  tenants: { id: Generated<number>; name: string; created_at: Generated<Date> };
  workflows: {
    id: Generated<number>;
    tenant_id: number;
    name: string;
    tools: ColumnType<Manifest['mcp']['tools'], never, string>;
    created_at: Generated<Date>;
    deleted_at: Date | null;
  };
  revisions: {
    workflow_id: number;
    number: number;
    digest: string;
    manifest: Json<Manifest>;
    files: Json<WorkflowFile[]>;
    requirements_lock: string | null;
    created_at: Generated<Date>;
  };
  secrets: { workflow_id: number; name: string; sealed: string; updated_at: Generated<Date> };
  deployments: {
    id: string;
    workflow_id: number;
    revision: number;
    reason: DeploymentReason;
    state: Generated<DeploymentState>;
    sealed_secrets: string | null;
    progress: Generated<string>;
    problem: ColumnType<Problem | null, never, string | null>;
    ready_sandboxes: Generated<number>;
    /** By sandbox name. */
    addresses: ColumnType<Record<string, SandboxAddress>, never, string>;
    asleep: Generated<boolean>;
    failed_starts: Generated<number>;
    next_start_at: Generated<Date>;
    keeper: string | null;
    kept_until: Date | null;
    created_at: Generated<Date>;
    activated_at: Date | null;
    drain_until: Date | null;
  };
  cards: {
    id: Generated<number>;
    workflow_id: number;
    profile: Json<AgentProfile>;
    search_text: string;
    exposed: boolean;
    active: boolean;
    listed: boolean;
    updated_at: Generated<Date>;
  };
  auth_keys: {
    id: string;
    workflow_id: number;
    caller: string;
    token_hash: string;
    token_hint: string;
    expires_at: Date | null;
    allowed_ips: string[];
    rate_limit: number | null;
    created_at: Generated<Date>;
    revoked_at: Date | null;
  };
  workflow_logs: {
    workflow_id: number;
    id: Generated<string>;
    revision: number;
    task_id: string | null;
    level: LogLevel;
    text: Json<string>;
    at: Generated<Date>;
  };
};

export const registry = (executor: Executor) => executor.$extendTables<Tables>();
