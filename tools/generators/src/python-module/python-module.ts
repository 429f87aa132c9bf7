/** The public names of the Python modules `moim` and `moim.testing`, with their signatures. */
import { execFileSync } from 'node:child_process';
import { present } from '@moim/testing/harness';

export interface Parameter {
  name: string;
  /** As in `inspect.Parameter`. */
  kind: 'POSITIONAL_ONLY' | 'POSITIONAL_OR_KEYWORD' | 'VAR_POSITIONAL' | 'KEYWORD_ONLY' | 'VAR_KEYWORD';
  /** The alternatives of its annotation. */
  types: string[];
  default?: string;
}

export interface PythonName {
  kind: 'function' | 'async function' | 'class' | 'attribute';
  parameters?: Parameter[];
  /** What a function returns, or an attribute holds. */
  types?: string[];
  bases?: string[];
}

/** By full name, such as `moim.testing.Workflow.send`. */
export type PythonModule = Record<string, PythonName>;

export function readPythonModule(folder = 'apps/sandbox'): PythonModule {
  const python = present(process.env.MOIM_PYTHON, 'MOIM_PYTHON');
  const script = 'tools/generators/src/python-module/describe.py';
  return JSON.parse(execFileSync(python, ['-I', '-B', script, folder], { encoding: 'utf8' })) as PythonModule;
}
