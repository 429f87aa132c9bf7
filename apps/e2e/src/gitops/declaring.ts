/** Declarations for tests, and `moim apply` on them. */
import type { Platform } from '@moim/testing';
import { ECHO } from '@moim/testing/steps';
import { stringify } from 'yaml';

export const declare = (kind: string, name: string, spec: object = {}, namespace?: string) => ({
  apiVersion: 'moim.dev/v1alpha1',
  kind,
  metadata: { name, namespace },
  spec,
});

export const workflow = (name: string, spec: object = {}) =>
  declare('Workflow', name, { manifest: { a2a: {} }, files: { 'main.py': ECHO }, ...spec });

export const secret = (name: string, stringData: object) => ({
  apiVersion: 'v1',
  kind: 'Secret',
  metadata: { name },
  stringData,
});

export const yamlOf = (documents: object[]) => documents.map((each) => stringify(each)).join('---\n');

export function declaring(moim: Platform) {
  const tryApply = (documents: object[], source: string, flags: string[] = [], token?: string) =>
    moim.cli(['apply', '-f', '-', '--source', source, ...flags], {
      stdin: yamlOf(documents),
      env: token ? { MOIM_URL: moim.run.adminUrl, MOIM_TOKEN: token } : {},
    });
  return {
    tryApply,
    /** Resolves to what it has printed. */
    async apply(...given: Parameters<typeof tryApply>): Promise<string> {
      const { status, stdout, stderr } = await tryApply(...given);
      if (status !== 0) throw new Error(stderr);
      return stdout;
    },
    /** One request, without the CLI. Resolves to the outcomes by id. */
    async ask(route: 'plan' | 'apply', contents: object[], body: object, token = moim.run.adminToken) {
      const documents = contents.map((content) => ({ content }));
      const { outcomes, message } = await moim.as(token)('POST', `declarations/${route}`, {
        documents,
        ...body,
      });
      if (!outcomes) throw new Error(message);
      return Object.fromEntries<any>(outcomes.map((each) => [each.id, each]));
    },
    auditLog: async () => (await moim.admin('GET', 'audit?limit=1000')).entries,
    workflowNamed: async (name: string) => (await moim.admin('GET', `workflows?name=${name}`)).workflows[0],
  };
}
