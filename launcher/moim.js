#!/usr/bin/env node
// The `moim` command of an installed package, which is built already. It runs on any Node from 18.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runCli, useRecentNode } from './platform.js';
import { launch, LaunchError, root } from './shell.js';

await launch(() => {
  if (!existsSync(join(root, 'dist')))
    throw new LaunchError(
      'this copy has not been built. Install it again, and let npm run its "prepare" script',
    );
  useRecentNode();
  return runCli(process.argv.slice(2), process.cwd());
});
