/**
 * Finds which of a workflow's files decide its environment. The build sees only those, so an environment can never be
 * stale, and a change to any other file builds nothing.
 */
import { hash } from 'node:crypto';
import { posix } from 'node:path';
import { formatSize } from '@moim/service';
import { invalidWorkflow } from '../errors';
import type { Dependencies, WorkflowFile } from '../tables';
import { type Project, readProject } from './pyproject';
import { readRequirements } from './requirements';
import { type FileReader, fingerprintOf, sizeOfFile } from './workflow-files';

const [REQUIREMENTS, PYPROJECT, UV_LOCK] = ['requirements.txt', 'pyproject.toml', 'uv.lock'] as const;
const MOST_BYTES = 8 * 1024 * 1024;

const NONE: Dependencies = { source: null, key: '', inputs: [], extras: [] };

/** Collects the files that a source leads to. */
class Inputs {
  readonly found = new Map<string, WorkflowFile>();
  private readonly byPath: Map<string, WorkflowFile>;
  private readonly visited = new Set<string>();

  constructor(
    private readonly files: WorkflowFile[],
    private readonly read: FileReader,
  ) {
    this.byPath = new Map(files.map((file) => [file.path, file]));
  }

  has(path: string): boolean {
    return this.byPath.has(path);
  }

  async addRequirements(path: string): Promise<void> {
    const bytes = this.isNew(`requirements ${path}`) && (await this.take(path));
    if (!bytes) return;
    const folder = posix.dirname(path);
    const { included, local } = readRequirements(bytes);
    for (const each of included) await this.addRequirements(posix.join(folder, each));
    // Some options are relative to the file, and others to the working folder.
    for (const each of local) for (const base of ['.', folder]) await this.addTree(posix.join(base, each));
  }

  async addProject(path: string): Promise<Project | undefined> {
    const bytes = this.isNew(`project ${path}`) && (await this.take(path));
    const project = bytes ? readProject(path, bytes) : undefined;
    for (const each of project?.local ?? []) await this.addTree(posix.join(posix.dirname(path), each));
    return project;
  }

  /** A file, or a folder with all that it holds. */
  async addTree(given: string): Promise<void> {
    const root = given.replace(/\/$/, '');
    if (!this.isNew(`tree ${root}`)) return;
    const inside = this.files.filter(
      ({ path }) => root === '.' || path === root || path.startsWith(`${root}/`),
    );
    for (const file of inside) this.found.set(file.path, file);
    await this.addProject(posix.join(root, PYPROJECT));
  }

  private isNew(what: string): boolean {
    return this.visited.size < this.visited.add(what).size;
  }

  private async take(path: string): Promise<Buffer | undefined> {
    const file = this.byPath.get(path);
    if (!file) return undefined;
    if (sizeOfFile(file) > MOST_BYTES)
      throw invalidWorkflow({ file: path }, `the file is larger than the limit of ${formatSize(MOST_BYTES)}`);
    this.found.set(path, file);
    return this.read(file);
  }
}

function describe(
  rest: Omit<Dependencies, 'key' | 'inputs'>,
  inputs: Inputs,
  project?: Project,
): Dependencies {
  const files = [...inputs.found.values()];
  // Unless a backend must build the project, its version and its tools' settings decide nothing.
  const isOnlyRead =
    project?.isStatic === true && !project.local.some((each) => posix.join(each, '.') === '.');
  const hashed = isOnlyRead ? files.filter(({ path }) => path !== PYPROJECT) : files;
  const key = hash('sha256', JSON.stringify([rest, project?.essence, fingerprintOf(hashed)]));
  return { ...rest, key, inputs: files.map(({ path }) => path) };
}

/** `pins` are the versions that an earlier install has had. */
export async function findRequirements(files: WorkflowFile[], read: FileReader, pins?: string) {
  const inputs = new Inputs(files, read);
  if (!inputs.has(REQUIREMENTS)) return NONE;
  await inputs.addRequirements(REQUIREMENTS);
  return describe({ source: REQUIREMENTS, extras: [], pins }, inputs);
}

/** `requirements.txt` wins over `pyproject.toml`. `fault` words an error in the manifest's `extras`. */
export async function findDependencies(
  files: WorkflowFile[],
  read: FileReader,
  extras: string[],
  fault: (index: number, why: string) => Error,
): Promise<Dependencies> {
  const inputs = new Inputs(files, read);
  const project = inputs.has(REQUIREMENTS) ? undefined : await inputs.addProject(PYPROJECT);
  if (!project?.isProject) {
    if (extras.length > 0)
      throw fault(0, `needs a project in ${PYPROJECT}, and no ${REQUIREMENTS} beside it`);
    return findRequirements(files, read);
  }
  const unknown = project.isStatic ? extras.findIndex((extra) => !project.hasExtra(extra)) : -1;
  if (unknown >= 0) throw fault(unknown, `is not among the optional-dependencies of ${PYPROJECT}`);
  for (const path of [UV_LOCK, 'uv.toml']) await inputs.addTree(path);
  const source = inputs.has(UV_LOCK) ? UV_LOCK : PYPROJECT;
  if (!project.isStatic && source === PYPROJECT) await inputs.addTree('.');
  return describe({ source, extras: extras.toSorted() }, inputs, project);
}
