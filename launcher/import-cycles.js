// Fails if source files import each other in a circle, or the top folders of one project do. Imports of types count,
// because they make a reader go round just the same. Nx finds circles between projects.
import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { graphlib } from '@dagrejs/dagre';
import ts from 'typescript';

const files = new Set(
  globSync('{apps,libs,tools}/*/src/**/*.{ts,tsx}', { exclude: ['**/*.test.ts', 'apps/e2e/**'] }),
);

const imports = [...files].flatMap((from) =>
  ts
    .preProcessFile(readFileSync(from, 'utf8'))
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .flatMap(({ fileName }) => ['.ts', '.tsx', '/index.ts'].map((end) => join(dirname(from), fileName + end)))
    .filter((to) => files.has(to))
    .map((to) => ({ from, to })),
);

/** The imports that take part in each circle among the units that `unitOf` puts files into. */
function circlesAmong(unitOf) {
  const between = imports.filter(({ from, to }) => unitOf(from) !== unitOf(to));
  const graph = new graphlib.Graph();
  for (const { from, to } of between) graph.setEdge(unitOf(from), unitOf(to));
  return graphlib.alg
    .findCycles(graph)
    .map((units) =>
      between.filter(({ from, to }) => units.includes(unitOf(from)) && units.includes(unitOf(to))),
    );
}

/** The console's pages show parts of each other, so there only files count. */
const folderOf = (file) => (file.startsWith('apps/console/') ? file : file.split('/').slice(0, 4).join('/'));

const ofFiles = circlesAmong((file) => file);
for (const circle of ofFiles.length > 0 ? ofFiles : circlesAmong(folderOf)) {
  console.error(`These imports make a circle of ${ofFiles.length > 0 ? 'files' : 'folders'}:`);
  for (const { from, to } of circle) console.error(`  ${from} -> ${to}`);
  process.exitCode = 1;
}
