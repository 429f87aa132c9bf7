/** What Moim itself needs to know of a `pyproject.toml`. uv reads the rest. */
import { parse, TomlError } from 'smol-toml';
import { z } from 'zod';
import { invalidWorkflow } from '../errors';
import { localPathsIn } from './requirements';

const texts = z.array(z.string()).default([]);
const source = z.looseObject({ path: z.string().optional() });

const schema = z.object({
  project: z
    .object({
      name: z.string(),
      'requires-python': z.string().optional(),
      dependencies: texts,
      'optional-dependencies': z.record(z.string(), texts).default({}),
      dynamic: texts,
    })
    .optional(),
  tool: z
    .object({
      poetry: z.object({ dependencies: z.unknown().optional() }).optional(),
      uv: z
        .looseObject({
          sources: z.record(z.string(), z.union([source, z.array(source)])).default({}),
          workspace: z.looseObject({ members: texts }).optional(),
          index: z.array(z.looseObject({ url: z.string() })).default([]),
          'find-links': texts,
        })
        .optional(),
    })
    .default({}),
});

export interface Project {
  /** False if it only holds the settings of tools. */
  isProject: boolean;
  /** Its dependencies are written out, so no build backend need see its code. */
  isStatic: boolean;
  /** The paths of the local packages that it depends on. */
  local: string[];
  /** All of it that bears on what is installed. */
  essence: unknown;
  hasExtra(name: string): boolean;
}

const normalised = (name: string) => name.toLowerCase().replace(/[-_.]+/g, '-');

function parseFile(file: string, bytes: Buffer) {
  try {
    return schema.parse(parse(new TextDecoder().decode(bytes), { integersAsBigInt: 'asNeeded' }));
  } catch (error) {
    if (error instanceof TomlError)
      throw invalidWorkflow({ file, line: error.line }, error.message.replace(/\n.*/s, ''));
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    throw issue ? invalidWorkflow({ file }, `${z.core.toDotPath(issue.path)}: ${issue.message}`) : error;
  }
}

export function readProject(file: string, bytes: Buffer): Project {
  const { project, tool } = parseFile(file, bytes);
  const { uv } = tool;
  const extras = project?.['optional-dependencies'] ?? {};
  const usesPoetry = tool.poetry?.dependencies !== undefined && !project?.dependencies.length;
  return {
    isProject: project !== undefined || usesPoetry,
    isStatic: !usesPoetry && !project?.dynamic.some((field) => field.endsWith('dependencies')),
    local: [
      ...[...(project?.dependencies ?? []), ...Object.values(extras).flat()].flatMap(localPathsIn),
      ...Object.values(uv?.sources ?? {}).flatMap((each) => [each].flat().flatMap(({ path }) => path ?? [])),
      // The folder above a pattern's first wildcard.
      ...(uv?.workspace?.members ?? []).map((pattern) => pattern.replace(/[^/]*[*?[].*/, '.')),
      ...(uv?.['find-links'] ?? []),
      ...(uv?.index ?? []).map(({ url }) => url),
    ],
    essence: [project, uv],
    hasExtra: (name) => Object.keys(extras).some((each) => normalised(each) === normalised(name)),
  };
}
