// Builds one app into dist/<app>/main.js, or the entry files that follow a project's name into dist/<project>. Packages go
// in too: a service would otherwise spend most of its start on finding and reading their files.
import { globSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { transformFile } from '@swc/core';
import { build } from 'esbuild';

const [app, ...given] = process.argv.slice(2);
const entries = given.length > 0 ? given : [`apps/${app}/src/main.ts`];

/** An optional native one, and development tools. */
const LEFT_IN_NODE_MODULES = ['msgpackr-extract', 'esbuild', 'openapi-typescript', 'prettier', 'typescript'];

/** Nest imports these only for features that Moim does not use. */
const NOT_INSTALLED = [
  '@fastify/multipart',
  '@fastify/view',
  '@nats-io/transport-node',
  '@nestjs/platform-express',
  '@nestjs/websockets',
  'amqp-connection-manager',
  'amqplib',
  'class-transformer',
  'class-validator',
  'kafkajs',
  'mqtt',
];

const COMMONJS_GLOBALS = `
const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
const __dirname = import.meta.dirname;`;

/** esbuild drops the decorator metadata that Nest injects by. */
async function compileWithSwc({ path }) {
  const { code } = await transformFile(path, { sourceMaps: 'inline' });
  return { contents: code, loader: 'js' };
}

/** It is larger than all the rest of a worker, and only one driver loads it. esbuild's own splitting would reorder Nest's imports. */
const kubernetesApart = {
  name: 'kubernetes',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^@kubernetes\/client-node$/ }, ({ kind }) =>
      kind === 'dynamic-import' ? { path: './kubernetes.js', external: true } : undefined,
    ),
};

/** Its ES module loads gRPC through `createRequire`, which esbuild cannot follow. Its CommonJS build has a plain `require`. */
const grpcExporterAsCommonJs = {
  name: 'otlp-grpc',
  setup: (bundler) =>
    bundler.onResolve(
      { filter: /^@opentelemetry\/otlp-grpc-exporter-base$/ },
      ({ path, kind, resolveDir }) =>
        kind === 'require-call' ? undefined : bundler.resolve(path, { kind: 'require-call', resolveDir }),
    ),
};

/** The bundled packages' licences ask to be passed on with their code. */
function noticesOf(files) {
  const folders = new Set(files.flatMap((file) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  return [...folders].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const texts = globSync(`${folder}/{LICEN,Licen,licen,NOTICE}*{,/*}`)
      .filter((path) => statSync(path).isFile())
      .map((file) => readFileSync(file, 'utf8'));
    return [`## ${name} ${version} (${license})`, ...texts].join('\n\n');
  });
}

const { metafile } = await build({
  metafile: true,
  entryPoints: {
    ...Object.fromEntries(entries.map((file) => [basename(file, '.ts'), file])),
    ...(['admin-api', 'task-worker'].includes(app) && { kubernetes: '@kubernetes/client-node' }),
  },
  outdir: `dist/${app}`,
  bundle: true,
  format: 'esm',
  platform: 'node',
  external: [...LEFT_IN_NODE_MODULES, ...NOT_INSTALLED],
  banner: { js: COMMONJS_GLOBALS },
  // For NODE_OPTIONS=--enable-source-maps, which is off because Node then parses the map at every start.
  sourcemap: true,
  sourcesContent: false,
  tsconfig: 'tsconfig.base.json',
  logLevel: 'warning',
  plugins: [
    kubernetesApart,
    grpcExporterAsCommonJs,
    { name: 'swc', setup: (bundler) => bundler.onLoad({ filter: /\.ts$/ }, compileWithSwc) },
  ],
});
for (const file of globSync(`dist/${app}/{*,.nx-hash}`)) if (!(file in metafile.outputs)) rmSync(file);
writeFileSync(`dist/${app}/licenses.md`, noticesOf(Object.keys(metafile.inputs)).join('\n\n'));
