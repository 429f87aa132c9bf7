import { execFileSync } from 'node:child_process';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

test("the SBOM lists every package that is in a bundle, and the console's, and no build tool", () => {
  const { components } = JSON.parse(
    execFileSync(process.execPath, ['launcher/sbom.js'], { encoding: 'utf8' }),
  );
  const listed = components.map(({ name, version }) => `${name}@${version}`);
  // esbuild puts each file's path in a comment before its code.
  const folders = globSync('dist/{gateway,admin-api,task-worker,cli}/*.js').flatMap(
    (bundle) =>
      readFileSync(bundle, 'utf8').match(/(?<=^\/\/ )(\S+\/)?node_modules\/(@[^/]+\/)?[^/]+/gm) ?? [],
  );
  const idOf = (folder: string) => {
    const { name, version } = readJson(join(folder, 'package.json'));
    return `${name}@${version}`;
  };
  const bundled = [...new Set([...folders, 'node_modules/react'])].map(idOf);
  expect(bundled).toContain(idOf('node_modules/@kubernetes/client-node'));
  expect(bundled.filter((id) => !listed.includes(id))).toEqual([]);
  expect(listed).not.toContain(idOf('node_modules/jest'));
  const core = components.find(({ name }) => name === '@nestjs/core');
  expect(core).toMatchObject({
    purl: `pkg:npm/%40nestjs/core@${core.version}`,
    licenses: [{ expression: 'MIT' }],
  });
});
