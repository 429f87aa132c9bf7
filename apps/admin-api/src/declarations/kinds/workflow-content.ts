/** From a Workflow's spec to the folder and the secrets of a deploy. */
import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { EXACT_NUMBER_TAG } from '@moim/protocol/yaml';
import {
  GATEWAY_VARIABLES,
  type Secrets,
  variableName,
  variableValue,
  type WorkflowFile,
} from '@moim/registry';
import { isMap, parseDocument, stringify, type YAMLMap } from 'yaml';
import { checkSecrets } from '../../deployments/deployment-requests';
import { filePath, MOST_FILES } from '../../deployments/deployments.schema';
import { MOST_MANIFEST_BYTES } from '../../deployments/manifest-file';
import { MANIFEST_NAMES } from '../../deployments/workflow-folder';
import { faultOf, type Spec } from '../format';
import { invalid } from '../outcomes';
import type { References } from '../references';
import type { Context } from './kind';

const encode = (text: string) => Buffer.from(text).toString('base64');

/** Every value stays as it was written, such as `1.10`. */
const parseAsWritten = (text: string) => parseDocument(text, { schema: 'failsafe' });

/** Mappings are merged key by key. Any other value replaces the one before. */
function merge(base: YAMLMap, overlay: YAMLMap): void {
  for (const { key, value } of overlay.items) {
    const before = base.items.find((each) => String(each.key) === String(key));
    if (!before) base.add({ key, value });
    else if (isMap(before.value) && isMap(value)) merge(before.value, value);
    else before.value = value;
  }
}

/** A `moim.yaml` that needs nothing added keeps its bytes, and one that is faulty is left for the deploy to explain. */
function withManifest(
  file: WorkflowFile,
  name: string,
  manifest: Spec<'Workflow'>['manifest'],
): WorkflowFile {
  const bytes = 'content' in file && Buffer.from(file.content, 'base64');
  if (!bytes || bytes.length > MOST_MANIFEST_BYTES || !isUtf8(bytes)) return file;
  const document = parseAsWritten(bytes.toString());
  const added = { ...(document.has('name') ? {} : { name }), ...manifest };
  if (document.errors.length > 0 || Object.keys(added).length === 0) return file;

  const written = stringify(added, { customTags: [EXACT_NUMBER_TAG], aliasDuplicateObjects: false });
  if (written.length > MOST_MANIFEST_BYTES)
    throw invalid('is larger than the limit of 256 KiB').at('spec.manifest');
  if (document.contents === null) return { ...file, content: encode(written) };
  const overlay = parseAsWritten(written).contents;
  if (!isMap(document.contents) || !isMap(overlay)) return file;
  merge(document.contents, overlay);
  try {
    return { ...file, content: encode(document.toString()) };
  } catch {
    throw invalid(`replaces a value that an alias in ${file.path} needs`).at('spec.manifest');
  }
}

export async function filesOf(spec: Spec<'Workflow'>, { name, references, folder }: Context) {
  if (spec.folder !== undefined && !folder)
    throw invalid('is only for "moim apply". Use files or filesFrom').at('spec.folder');
  const files = new Map(folder?.map((file) => [file.path, file]));
  for (const { configMapRef, path: inside = '.' } of spec.filesFrom) {
    for (const [key, bytes] of await references.dataOf('ConfigMap', configMapRef.name)) {
      const { data: path } = filePath.safeParse(posix.join(inside, key));
      if (path === undefined)
        throw invalid(`The key ${key} of the ConfigMap ${configMapRef.name} is no file name.`);
      files.set(path, { path, content: bytes.toString('base64') });
    }
  }
  for (const [path, text] of Object.entries(spec.files)) files.set(path, { path, content: encode(text) });
  if (files.size >= MOST_FILES) throw invalid(`It has more than the limit of ${MOST_FILES} files.`);

  const manifest = MANIFEST_NAMES.map((path) => files.get(path)).find(Boolean) ?? {
    path: 'moim.yaml',
    content: '',
  };
  files.set(manifest.path, withManifest(manifest, name, spec.manifest));
  return [...files.values()];
}

export async function secretsOf(spec: Spec<'Workflow'>, references: References): Promise<Secrets> {
  const wanted: Spec<'Workflow'>['secrets'] = [];
  for (const { secretRef } of spec.secretsFrom) {
    for (const key of [...(await references.dataOf('Secret', secretRef.name)).keys()].sort())
      wanted.push({ name: key, secretKeyRef: { ...secretRef, key } });
  }
  const secrets = new Map<string, string>();
  for (const { name, secretKeyRef } of [...wanted, ...spec.secrets]) {
    const value = await references.secretAt(secretKeyRef);
    const error = variableName.safeParse(name).error ?? variableValue.safeParse(value).error;
    const fault = GATEWAY_VARIABLES.includes(name)
      ? `Moim sets ${name} itself`
      : error && faultOf(error).message;
    if (fault) throw invalid(`The key ${secretKeyRef.key} of the Secret ${secretKeyRef.name}: ${fault}.`);
    secrets.set(name, value);
  }
  const all = Object.fromEntries(secrets);
  checkSecrets(all);
  return all;
}
