/** What the built programs say of their own interfaces. The references and the compatibility check both read this. */
import { execFileSync } from 'node:child_process';
import { manifestSchema } from '@moim/registry';
import { adminApi, bodyOf, type Platform } from '@moim/testing/harness';
import { z } from 'zod';
import type { Schema } from './json-schema';

/** A request's or an answer's body, by media type. */
export interface Body {
  required?: boolean;
  content?: Record<string, { schema?: Schema }>;
}

export interface Operation {
  operationId: string;
  summary: string;
  'x-permission': string;
  parameters?: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: Body;
  responses: Record<string, Body>;
}

export interface OpenApi {
  /** By path, and then by method. */
  paths: Record<string, Record<string, Operation>>;
}

/** As `moim commands --json` prints it. */
export interface Command {
  name: string;
  aliases: string[];
  group: string;
  description: string;
  arguments: { name: string; required: boolean }[];
  options: {
    flags: string;
    names: string[];
    description: string;
    choices?: string[];
    default?: unknown;
    required: boolean;
  }[];
}

export interface Interfaces {
  openapi: OpenApi;
  commands: Command[];
  manifest: Schema;
  declarations: { group: string; version: string; specs: Record<string, Schema>; resourceStatus: Schema };
  /** By service. */
  settings: Record<string, Schema>;
}

const SERVICES = ['gateway', 'admin-api', 'task-worker'];

const ask = (app: string, ...args: string[]): unknown =>
  JSON.parse(execFileSync(process.execPath, [`dist/${app}/main.js`, ...args], { encoding: 'utf8' }));

/** Zod's JSON Schema misses what stands behind a transform: defaults, and that a section may be absent or empty. */
function mendManifestSchema({
  zodSchema,
  jsonSchema,
}: {
  zodSchema: z.core.$ZodTypes;
  jsonSchema: Record<string, unknown>;
}): void {
  const { def } = zodSchema._zod;
  if (def.type === 'default') jsonSchema.default = def.defaultValue;
  if (def.type === 'pipe' && def.in._zod.def.type === 'transform')
    jsonSchema.type = [jsonSchema.type, 'null'];
  if (def.type === 'object')
    jsonSchema.required = Object.entries(def.shape)
      .filter(([, field]) => !z.safeParse(field, undefined).success)
      .map(([key]) => key);
}

/** The document does not describe its own route, so the generated client cannot ask for it. */
async function readOpenApi({ run }: Platform): Promise<OpenApi> {
  const headers = { authorization: `Bearer ${run.adminToken}` };
  const response = await fetch(`${run.adminUrl}/api/admin/openapi.json`, { headers });
  if (!response.ok) throw new Error(`The OpenAPI document was refused: ${await response.text()}`);
  return (await response.json()) as OpenApi;
}

export async function readInterfaces(platform: Platform): Promise<Interfaces> {
  return {
    openapi: await readOpenApi(platform),
    commands: (ask('cli', 'commands', '--json') as { commands: Command[] }).commands,
    manifest: {
      title: 'moim.yaml',
      ...z.toJSONSchema(manifestSchema, { io: 'input', override: mendManifestSchema }),
    } as Schema,
    declarations: (await bodyOf(
      adminApi(platform).GET('/api/admin/declarations/schemas'),
    )) as Interfaces['declarations'],
    settings: Object.fromEntries(SERVICES.map((service) => [service, ask(service, '--settings') as Schema])),
  };
}

export const operationsOf = ({ paths }: OpenApi): (Operation & { route: string })[] =>
  Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      route: `${method.toUpperCase()} ${path}`,
      ...operation,
    })),
  );

interface Variable {
  name: string;
  required: boolean;
  schema: Schema;
}

/** A service's schema may be several, of which all or one apply. */
export const variablesOf = ({
  properties = {},
  required = [],
  allOf = [],
  oneOf = [],
}: Schema): Variable[] => [
  ...Object.entries(properties).map(([name, schema]) => ({
    name,
    required: required.includes(name),
    schema,
  })),
  ...[...allOf, ...oneOf].flatMap(variablesOf),
];
