/** Checks an uploaded folder before anything of it is stored. */
import {
  GATEWAY_VARIABLES,
  invalidWorkflow,
  type Manifest,
  refusal,
  type Secrets,
  sizeOfFile,
  type WorkflowFile,
} from '@moim/registry';
import { formatSize } from '@moim/service';
import { ManifestFile } from './manifest-file';

export const MANIFEST_NAMES = ['moim.yaml', 'moim.yml'];

export function readFolder(files: WorkflowFile[], maxBytes: number): ManifestFile {
  if (files.reduce((sum, file) => sum + sizeOfFile(file), 0) > maxBytes) {
    throw refusal('files-too-large', { most: formatSize(maxBytes) });
  }
  const paths = new Set<string>();
  for (const { path } of files) {
    if (paths.has(path)) throw invalidWorkflow({ file: path }, 'is in the upload twice');
    paths.add(path);
  }

  const [source, second] = files.filter(({ path }) => MANIFEST_NAMES.includes(path));
  if (!source) throw invalidWorkflow({ file: 'moim.yaml' }, 'is missing. "moim init" writes one');
  if (second) throw invalidWorkflow({ file: 'moim.yml' }, 'stands beside moim.yaml. Keep one of them');
  if (!('content' in source)) throw invalidWorkflow({ file: source.path }, 'must be sent with its content');

  const file = new ManifestFile(source);
  const { steps, agent, context, tools = {} } = file.manifest;
  const need = (path: string, key: PropertyKey[]) => {
    if (!paths.has(path)) throw file.faultAt(key, `the file ${path} is not in the workflow's folder`);
  };
  steps.forEach((step, index) => need(step, agent ? ['agent'] : ['steps', index]));
  if (context) need(context.file, ['context']);
  for (const [name, { check }] of Object.entries(tools))
    if (check) need(check.file, ['tools', name, 'check']);
  return file;
}

/** What was accepted but will not do what its author may expect. */
export function warningsOf(
  { manifest: { env }, files }: { manifest: Manifest; files: WorkflowFile[] },
  secrets: Secrets,
): string[] {
  const overridden = GATEWAY_VARIABLES.filter((name) => name in env || name in secrets);
  const has = (wanted: string) => files.some(({ path }) => path === wanted);
  return [
    ...overridden.map(
      (name) => `${name} is set by Moim to the gateway's address, so your value is not used.`,
    ),
    ...(has('requirements.txt') && has('uv.lock')
      ? [
          'requirements.txt is installed, and uv.lock is not. To use the lock, list requirements.txt in .moimignore.',
        ]
      : []),
  ];
}
