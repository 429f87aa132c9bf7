import type { Executor } from '@moim/database';
import type { AgentProfile, Endpoint } from '@moim/protocol';
import type { JWK } from 'jose';
import type { ColumnType, Generated } from 'kysely';
import type { Problem } from './errors';
import type { Manifest, Users } from './manifest';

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

/** `upgrade`: the same revision and secrets on a new runner image. `keys`: the same, with new keys for its grants. */
export const DEPLOYMENT_REASONS = ['deploy', 'rollback', 'secrets', 'upgrade', 'keys', 'runs'] as const;
export type DeploymentReason = (typeof DEPLOYMENT_REASONS)[number];

export const GRANT_STATES = ['requested', 'granted', 'refused', 'revoked'] as const;
export type GrantState = (typeof GRANT_STATES)[number];

/** One that is missing is no limit. `cpu` is in thousandths of a core, `memory` and `storage` in bytes. */
export type Quotas = Partial<Record<'workflows' | 'cpu' | 'memory' | 'turns' | 'storage', number>>;

/** An audience that a tenant may name in a token, with the issuers whose customers the token may be for. */
export interface TokenAudience {
  audience: string;
  issuers: string[];
}

export interface ExternalSettings {
  cardUrl: string;
  /** The header that carries the credential as it is. Without one, it goes as a bearer token. */
  credentialHeader?: string;
  listed: boolean;
  concurrency: number;
  timeoutMs: number;
  /** Set if it takes customers. Each call for one then carries a token. */
  users?: TokenAudience & Pick<Users, 'required' | 'direct'>;
}

export type SandboxAddress = { path: string } | { host: string; port: number };

/** `content` is base64. A file with `sha256` is in the blob store. */
export type WorkflowFile = { path: string; executable?: boolean } & (
  { content: string } | { sha256: string; size: number }
);

/** What a revision's environment is built from. */
export interface Dependencies {
  /** Null if there is nothing to install. */
  source: 'requirements.txt' | 'pyproject.toml' | 'uv.lock' | null;
  /** Revisions of a workflow that have the same key share their environments. */
  key: string;
  /** The paths of the files that the build sees. */
  inputs: string[];
  extras: string[];
  /** The versions that release 0.1.0 had installed for the revision. */
  pins?: string;
}

// eslint-disable-next-line @typescript-eslint/consistent-type-definitions -- Kysely needs an index signature
type Tables = {
  tenants: {
    id: Generated<number>;
    name: string;
    created_at: Generated<Date>;
    quotas: ColumnType<Quotas, never, string>;
    quotas_version: Generated<number>;
    stored_bytes: ColumnType<string, never, number>;
    measured_at: Date | null;
    measure_after: Generated<Date>;
    token_audiences: ColumnType<TokenAudience[], never, string>;
    token_audiences_version: Generated<number>;
    tenant_deleted_at: Date | null;
  };
  workflows: {
    id: Generated<number>;
    tenant_id: number;
    name: string;
    tools: ColumnType<Manifest['mcp']['tools'], never, string>;
    users: ColumnType<Users | null, never, string | null>;
    created_at: Generated<Date>;
    deleted_at: Date | null;
    test_of: number | null;
    test_until: Date | null;
    keys_changed_at: Date | null;
  };
  revisions: {
    workflow_id: number;
    number: number;
    digest: string;
    manifest: Json<Manifest>;
    files: Json<WorkflowFile[]>;
    dependencies: ColumnType<Dependencies | null, string, string>;
    /** The installed packages, as `name==version` lines. */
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
    max_replicas: number | null;
    isolated: Generated<boolean>;
    blocked_at: Generated<string | null>;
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
    tags: string[];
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
  grants: {
    id: string;
    caller_id: number;
    callee_tenant: string;
    callee_name: string;
    callee_id: number | null;
    state: Generated<GrantState>;
    version: Generated<number>;
    requested_at: Generated<Date>;
    decided_at: Date | null;
  };
  grant_keys: {
    token_hash: string;
    grant_id: string;
    grant_version: number;
    deployment_id: string;
    caller: string;
  };
  issuers: {
    name: string;
    url: string;
    audiences: string[];
    metadata_url: string;
    keys: Json<JWK[]>;
    keys_read_at: Date;
    problem: ColumnType<string | null, null, string | null>;
    check_after: Date;
    version: Generated<number>;
    created_at: Generated<Date>;
  };
  external_agents: {
    workflow_id: number;
    settings: Json<ExternalSettings>;
    endpoint: Json<Endpoint>;
    version: Generated<number>;
    card_problem: ColumnType<string | null, never, string | null>;
    call_problem: ColumnType<string | null, never, string | null>;
    checked_at: Generated<Date>;
    check_after: Date;
  };
};

export const registry = (executor: Executor) => executor.$extendTables<Tables>();
