// Prints, as JSON, the hash that Nx gives the build of each project that the arguments match, and whether Nx has cached it.
// Nx has no command for this. A test holds these hashes against those of a real run.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readNxJson } from 'nx/src/config/nx-json.js';
import { createTaskHasher } from 'nx/src/hasher/create-task-hasher.js';
import { createProjectGraphAsync } from 'nx/src/project-graph/project-graph.js';
import { createTaskGraph } from 'nx/src/tasks-runner/create-task-graph.js';
import { cacheDir } from 'nx/src/utils/cache-directory.js';
import { findMatchingProjects } from 'nx/src/utils/find-matching-projects.js';

const graph = await createProjectGraphAsync({ exitOnError: true });
const projects = findMatchingProjects(process.argv.slice(2), graph.nodes).filter(
  (name) => graph.nodes[name].data.targets.build,
);
const taskGraph = createTaskGraph(graph, {}, projects, ['build'], undefined, { __overrides_unparsed__: [] });
const tasks = Object.values(taskGraph.tasks);
const environments = Object.fromEntries(tasks.map(({ id }) => [id, process.env]));
const hashes = await createTaskHasher(graph, readNxJson(), {}).hashTasks(tasks, taskGraph, environments);

const builds = hashes.map(({ value: hash }, index) => ({
  project: tasks[index].target.project,
  hash,
  isCached: existsSync(join(cacheDir, hash)),
}));
console.log(JSON.stringify(builds));
