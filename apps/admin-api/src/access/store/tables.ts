import type { Executor } from '@moim/database';
import type { Generated } from 'kysely';
import type { Standing } from '../permissions';

export type CodePurpose = 'invitation' | 'oidc' | 'link';

// eslint-disable-next-line @typescript-eslint/consistent-type-definitions -- Kysely needs an index signature
type Tables = {
  members: {
    id: Generated<number>;
    name: string;
    administrator: Generated<boolean>;
    password_hash: string | null;
    oidc_identity: string | null;
    linkable: Generated<boolean>;
    awaited_subject: string | null;
    groups: Generated<string[]>;
    groups_problem: string | null;
    groups_read_at: Date | null;
    created_at: Generated<Date>;
    removed_at: Date | null;
  };
  sessions: {
    id: string;
    member_id: number | null;
    token_hash: string;
    approvers: Generated<string[]>;
    address: string;
    created_at: Generated<Date>;
    expires_at: Date;
  };
  one_time_codes: { code_hash: string; purpose: CodePurpose; member_id: number | null; expires_at: Date };
  device_codes: {
    device_code_hash: string;
    user_code_hash: string;
    machine: string;
    address: string;
    approved_by: string | null;
    denied: Generated<boolean>;
    polled_at: Date | null;
    created_at: Generated<Date>;
    expires_at: Date;
  };
  role_bindings: Standing & { tenant_id: number; subject: string; version: Generated<number> };
};

export const memberTables = (executor: Executor) => executor.$extendTables<Tables>();
