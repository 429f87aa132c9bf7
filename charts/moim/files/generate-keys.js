// Adds the keys that the Secret lacks, and changes none that it has. It runs in the cluster, because a template
// that is rendered outside it cannot know what is there, and would make new keys each time.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';

const KEYS = [
  'service-key',
  'sandbox-key',
  'encryption-key',
  'admin-token',
  'telemetry-token',
  'postgresql-password',
  'valkey-password',
];

const { SECRET: name } = process.env;
const account = (file) => readFileSync(`/var/run/secrets/kubernetes.io/serviceaccount/${file}`, 'utf8');
const secrets = `https://kubernetes.default.svc/api/v1/namespaces/${account('namespace')}/secrets`;

async function call(method, url, body) {
  const headers = { authorization: `Bearer ${account('token')}`, 'content-type': 'application/json' };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  if (method === 'GET' && response.status === 404) return undefined;
  if (!response.ok) throw new Error((await response.json()).message);
  return response.json();
}

const stored = await call('GET', `${secrets}/${name}`);
const missing = KEYS.filter((key) => !stored?.data?.[key]);
const stringData = Object.fromEntries(missing.map((key) => [key, randomBytes(32).toString('hex')]));
if (!stored) await call('POST', secrets, { metadata: { name }, stringData });
else if (missing.length > 0) await call('PUT', `${secrets}/${name}`, { ...stored, stringData });
console.log(`Generated in ${name}: ${missing.join(', ') || 'nothing'}`);
