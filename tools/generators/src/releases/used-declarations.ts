/** Leaves objects that a source of declarations manages. */
import type { Platform } from '@moim/testing/harness';
import { ECHO } from '@moim/testing/steps';
import { stringify } from 'yaml';

const declare = (kind: string, name: string, spec: object) =>
  stringify({ apiVersion: 'moim.dev/v1alpha1', kind, metadata: { name }, spec });

export async function leaveDeclarations(moim: Platform) {
  const yaml = [
    declare('Tenant', 'declared', { quotas: { workflows: 3 } }),
    declare('Workflow', 'desk', { tenant: 'declared', manifest: { a2a: {} }, files: { 'main.py': ECHO } }),
  ].join('---\n');
  const command = ['apply', '-f', '-', '--source', 'record'];
  await moim.json(command, yaml);
  return { command, yaml };
}
