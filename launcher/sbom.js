// Prints the npm packages that the builds in dist/ contain, as CycloneDX. A scanner cannot see them in a bundle.
import { readFileSync } from 'node:fs';

const APPS = ['gateway', 'admin-api', 'task-worker', 'egress-proxy', 'cli', 'console'];

/** A package's heading among the notices, as bundle.js or Vite writes it. The licences have headings of their own. */
const HEADING = /^## (\S+) (?:- )?(\d+\.\d+\.\d+\S*)(?: \(.*\))?$/gm;

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const locked = new Map(
  Object.entries(readJson('package-lock.json').packages).map(([path, entry]) => [
    `${entry.name ?? path.split('node_modules/').at(-1)}@${entry.version}`,
    entry,
  ]),
);

function componentOf(id) {
  if (!locked.has(id)) throw new Error(`${id} is bundled, but package-lock.json does not have it`);
  const { version, license, integrity } = locked.get(id);
  const name = id.slice(0, -version.length - 1);
  const purl = `pkg:npm/${name.replace('@', '%40')}@${encodeURIComponent(version)}`;
  const sha512 = /^sha512-(\S+)/.exec(integrity ?? '')?.[1];
  return {
    type: 'library',
    'bom-ref': purl,
    name,
    version,
    purl,
    licenses: license && [{ expression: license }],
    hashes: sha512 && [{ alg: 'SHA-512', content: Buffer.from(sha512, 'base64').toString('hex') }],
  };
}

function packagesOf(app) {
  const headings = [...readFileSync(`dist/${app}/licenses.md`, 'utf8').matchAll(HEADING)];
  if (headings.length === 0) throw new Error(`dist/${app}/licenses.md names no package`);
  return headings.map(([, name, version]) => `${name}@${version}`);
}

const { name, version } = readJson('package.json');
const bom = {
  bomFormat: 'CycloneDX',
  specVersion: '1.6',
  version: 1,
  metadata: { component: { type: 'application', name, version } },
  components: [...new Set(APPS.flatMap(packagesOf))].sort().map(componentOf),
};
console.log(JSON.stringify(bom, null, 2));
