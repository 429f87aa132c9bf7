// Runs a command for an Nx target. `npx nx` may itself run on an old Node, and knows nothing of the Python tools.
import { useRecentNode } from './platform.js';
import { foreground, launch } from './shell.js';
import { provideNpmPackages, pythonTool } from './workspace.js';

/** The requirements file that each is in. */
const PYTHON_TOOLS = { ruff: 'lint', mypy: 'lint', pytest: 'test' };

await launch(() => {
  const [name, ...args] = process.argv.slice(2);
  useRecentNode();
  // Nx has hashed the lock file, so it must not cache what older packages would give.
  provideNpmPackages();
  return foreground(name in PYTHON_TOOLS ? pythonTool(name, PYTHON_TOOLS[name]) : name, args);
});
