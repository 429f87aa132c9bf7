/** A workflow's MCP tools, and the check of a call's arguments against a tool's schema. */
import type { Executor } from '@moim/database';
import { type JsonObject, parseExactJson, withExactKeywords, withStandIns } from '@moim/protocol';
import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Users } from './manifest';
import { STORAGE_COLUMNS, type StorageUse } from './storage';
import { registry } from './tables';
import { within } from './time-limits';
import { NAME_COLUMN } from './workflows';

export interface Tool {
  name: string;
  description?: string;
  inputSchema: JsonObject & { type: 'object'; properties?: JsonObject };
}

/** Plain JSON, because it travels between services. */
export interface Toolbox extends StorageUse {
  workflowId: number;
  tenantId: number;
  /** As `tenant/name`. */
  workflow: string;
  name: string;
  tools: Tool[];
  users: Users | null;
}

export const findToolbox = (executor: Executor, workflowId: number): Promise<Toolbox | undefined> =>
  registry(executor)
    .selectFrom('workflows')
    .innerJoin('tenants', 'tenants.id', 'tenant_id')
    .select([
      'workflows.id as workflowId',
      'tenant_id as tenantId',
      'workflows.name',
      'tools',
      'users',
      NAME_COLUMN,
      ...STORAGE_COLUMNS,
    ])
    .where('workflows.id', '=', workflowId)
    .where('deleted_at', 'is', null)
    .executeTakeFirst();

export async function listWorkflowsWithTools(executor: Executor, ids: number[]): Promise<Set<number>> {
  const rows = await registry(executor)
    .selectFrom('workflows')
    .select('id')
    .where(sql<boolean>`id = any(${ids}) and tools::text <> '[]'`)
    .execute();
  return new Set(rows.map(({ id }) => id));
}

export async function publishTools(transaction: Executor, workflowId: number, tools: Tool[]): Promise<void> {
  await registry(transaction)
    .updateTable('workflows')
    .set({ tools: JSON.stringify(tools) })
    .where('id', '=', workflowId)
    .execute();
}

/** A tenant writes the schema, and one `pattern` can keep a thread busy for years. */
const [COMPILE_MS, CHECK_MS] = [2000, 250];

function compile(schema: JsonObject, validateSchema: boolean): ValidateFunction {
  const Draft = String(schema.$schema).includes('draft-07') ? Ajv : Ajv2020;
  const options = { strict: false, logger: false, ownProperties: true, validateSchema } as const;
  // A compiler that has been cut off is not used again.
  return within(COMPILE_MS, () =>
    withExactKeywords(addFormats(new Draft(options))).compile(withStandIns({ ...schema, $async: false })),
  );
}

const messageOf = (error: unknown) => String(error).replace(/^\w*Error: /, '');

/** Why arguments cannot be checked against this schema, or undefined when they can. */
export function schemaProblem(schema: JsonObject): string | undefined {
  try {
    compile(schema, true);
    return undefined;
  } catch (error) {
    return messageOf(error).replace('schema is invalid: data', 'at ');
  }
}

const validators = new LRUCache<string, ValidateFunction>({
  max: 2000,
  memoMethod: (json) => compile(parseExactJson(json) as JsonObject, false),
});

function describe({ instancePath, message, params }: ErrorObject): string {
  const unexpected = 'additionalProperty' in params ? `: ${String(params.additionalProperty)}` : '';
  return `arguments${instancePath.replaceAll('/', '.')} ${message}${unexpected}`;
}

/** What is wrong with the arguments, or undefined when they fit the tool. */
export function argumentsProblem({ inputSchema }: Tool, given: JsonObject): string | undefined {
  try {
    const validate = validators.memo(JSON.stringify(inputSchema));
    const checked = withStandIns(given);
    return within(CHECK_MS, () => validate(checked)) ? undefined : validate.errors?.map(describe).join('; ');
  } catch (error) {
    return `arguments could not be checked against the tool's inputSchema (${messageOf(error)})`;
  }
}
