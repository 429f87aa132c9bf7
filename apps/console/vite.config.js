import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

/** admin-api sends these as they are. */
const compressed = {
  name: 'compressed',
  writeBundle({ dir }, files) {
    for (const name of Object.keys(files).filter((each) => /\.(js|css)$/.test(each)))
      writeFileSync(join(dir, `${name}.gz`), gzipSync(readFileSync(join(dir, name))));
  },
};

export default defineConfig({
  // The assets find each other under any path prefix. admin-api writes it into the page.
  base: './',
  plugins: [react(), compressed],
  resolve: { tsconfigPaths: true },
  logLevel: 'warn',
  build: {
    outDir: '../../dist/console',
    emptyOutDir: true,
    license: { fileName: 'licenses.md' },
    // The Content-Security-Policy allows no data: URL.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 800,
    reportCompressedSize: false,
  },
  server: { proxy: { '/api': process.env.MOIM_URL ?? 'http://127.0.0.1:8081' } },
});
