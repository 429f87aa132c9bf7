/** What the built programs say of their own interfaces. The references and the compatibility check both read this. */
import { execFileSync } from 'node:child_process';
import { manifestSchema } from '@moim/registry';
import type { Platform } from '@moim/testing';
import { z } from 'zod';

const SERVICES = ['gateway', 'admin-api', 'task-worker'];

const ask = (app: string, ...args: string[]) =>
  JSON.parse(execFileSync(process.execPath, [`dist/${app}/main.js`, ...args], { encoding: 'utf8' }));

/** Zod's JSON Schema misses what stands behind a transform: defaults, and that a section may be absent or empty. */
function mendManifestSchema({ zodSchema: { def }, jsonSchema }: any): void {
  if (def.type === 'default') jsonSchema.default = def.defaultValue;
  if (def.type === 'pipe' && def.in.def.type === 'transform') jsonSchema.type = [jsonSchema.type, 'null'];
  if (def.type === 'object')
    jsonSchema.required = Object.keys(def.shape).filter(
      (key) => !def.shape[key].safeParse(undefined).success,
    );
}

export async function readInterfaces(platform: Platform) {
  const openapi = await platform.admin('GET', 'openapi.json');
  delete openapi.status;
  return {
    openapi,
    commands: ask('cli', 'commands', '--json').commands,
    manifest: {
      title: 'moim.yaml',
      ...z.toJSONSchema(manifestSchema, { io: 'input', override: mendManifestSchema }),
    } as any,
    settings: Object.fromEntries(SERVICES.map((service) => [service, ask(service, '--settings')])),
  };
}

export type Interfaces = Awaited<ReturnType<typeof readInterfaces>>;

export const operationsOf = (openapi: any): any[] =>
  Object.entries<any>(openapi.paths).flatMap(([path, methods]) =>
    Object.entries<any>(methods).map(([method, operation]) => ({
      route: `${method.toUpperCase()} ${path}`,
      ...operation,
    })),
  );

/** A service's schema may be several, of which all or one apply. */
export const variablesOf = ({ properties = {}, required = [], allOf = [], oneOf = [] }: any): any[] => [
  ...Object.entries<any>(properties).map(([name, schema]) => ({
    name,
    required: required.includes(name),
    ...schema,
  })),
  ...[...allOf, ...oneOf].flatMap(variablesOf),
];
