// Builds one app into dist/<app>/main.js. swc compiles first, because esbuild drops the decorator metadata
// that Nest injects by.
import { transformFile } from '@swc/core';
import { build } from 'esbuild';

const [app, entry = `apps/${app}/src/main.ts`] = process.argv.slice(2);

await build({
  entryPoints: [entry],
  outfile: `dist/${app}/main.js`,
  bundle: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
  sourcemap: true,
  keepNames: true,
  tsconfig: 'tsconfig.base.json',
  logLevel: 'warning',
  plugins: [
    {
      name: 'swc',
      setup(bundler) {
        bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
          const { code } = await transformFile(path, { sourceMaps: 'inline' });
          return { contents: code, loader: 'js' };
        });
      },
    },
  ],
});
