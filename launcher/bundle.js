// Builds one app into dist/<app>/main.js. Its packages go in too: a service would otherwise spend most of its start on
// finding and reading their files.
import { transformFile } from '@swc/core';
import { build } from 'esbuild';

const [app, entry = `apps/${app}/src/main.ts`] = process.argv.slice(2);

/** A large one that only one driver loads, a native one, and a development tool. */
const LEFT_IN_NODE_MODULES = ['@kubernetes/client-node', 'msgpackr-extract', 'openapi-typescript'];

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

await build({
  entryPoints: [entry],
  outfile: `dist/${app}/main.js`,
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
  plugins: [{ name: 'swc', setup: (bundler) => bundler.onLoad({ filter: /\.ts$/ }, compileWithSwc) }],
});
