// Builds the OpenTelemetry Collector that tests run, once for each list of components. Run by itself, it prints the path.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { providePrograms } from './programs.js';
import { cache, fingerprint, prepare, root } from './shell.js';

const BUILDER = 'go.opentelemetry.io/collector/cmd/builder@v0.165.0';

export function provideCollector() {
  const components = join(root, 'deploy/collector/builder.yaml');
  const folder = join(cache, `collector-${fingerprint(BUILDER, readFileSync(components, 'utf8'))}`);
  if (!existsSync(join(folder, '.installed'))) {
    const { go } = providePrograms(['go']);
    mkdirSync(folder, { recursive: true });
    prepare('building the collector', go, ['run', BUILDER, '--config', components], {
      CGO_ENABLED: '0',
      'dist.go': go,
      'dist.output_path': folder,
    });
    writeFileSync(join(folder, '.installed'), '');
  }
  return join(folder, 'collector');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(provideCollector());
