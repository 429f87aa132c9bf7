import { join } from 'node:path';
import { type Agent, python, story, until, useSharedPlatform, writeFolder } from '@moim/testing';
import { ECHO } from '@moim/testing/steps';

const moim = useSharedPlatform();

describe('a saved revision', () => {
  const LIVE = 'def run(data):\n    return f"live {data[\'memory\']}"\n';
  const DRAFT = python`
    import os

    def run(data):
        print("draft has run")
        data["memory"]["draft"] = True
        if data["a2a"]["turn"] == 1:
            return {"text": "Sure?", "a2a_status": "input-required"}
        return "draft " + os.environ["COLOUR"]
  `;
  const save = async (code: string, description: string, ...flags: string[]) => {
    const files = { 'moim.yaml': `name: shop\na2a:\n  description: ${description}\n`, 'main.py': code };
    return moim.cli(['save', await writeFolder(join(moim.folder, 'shop'), files), ...flags]);
  };
  const card = async () => (await fetch(`${shop.url}.well-known/agent-card.json`)).text();
  let shop: Agent;

  beforeAll(async () => {
    shop = await moim.deploy(LIVE, { name: 'shop', secrets: { COLOUR: 'green' } });
  });

  const chapter = story();

  chapter(
    'runs as a test over several turns, and traffic, memory, logs, tasks and the card notice nothing',
    async () => {
      const before = await card();
      await save(DRAFT, 'A draft');
      const asked = await moim.json(['test', 'shop', 'hi', '--context', 'same']);
      expect(asked).toMatchObject({ revision: 2, state: 'input-required', text: 'Sure?' });
      expect((await moim.json(['test', 'shop', 'yes', '--task', asked.taskId])).text).toBe('draft green');
      await until(async () =>
        (await moim.cli(['logs', 'shop', '--test', '2'])).stdout.includes('draft has run'),
      );

      expect((await moim.json(['send', 'shop', 'hi', '--context', 'same'])).text).toBe('live {}');
      expect(await card()).toBe(before);
      expect(await moim.workflowLogs(shop)).toEqual([]);
      expect((await moim.admin('GET', `tasks?workflowId=${shop.workflowId}`)).tasks).toHaveLength(1);
      expect((await moim.admin('GET', 'workflows')).workflows).toMatchObject([{ name: 'shop', revision: 1 }]);
    },
  );

  chapter('a test that has been left alone goes, with its sandbox', async () => {
    const [{ id }] = await moim.sql(
      'update workflows set test_until = now() where test_of is not null returning id',
    );
    await until(
      async () => (await moim.admin('GET', `workflows/${shop.workflowId}/test-runs/2`)).status === 404,
    );
    await until(async () => (await moim.sandboxesOf({ workflowId: id } as Agent)).length === 0);
  });

  chapter(
    'that does not import is reported with file and line, and the workflow shows no failure',
    async () => {
      await save('import os\nimport nothing_like_this\n', 'Broken');
      const { status, stderr } = await moim.cli(['test', 'shop', 'hi']);
      expect([status, stderr]).toEqual([1, expect.stringContaining('Revision 3 did not start: main.py:2')]);
      expect((await moim.describe(shop)).latestDeployment).toMatchObject({ revision: 1, state: 'active' });
      expect(await moim.json(['test', 'shop', '--end'])).toEqual({ revisions: [3] });
    },
  );

  chapter('is compared with another, and by default with the one that serves', async () => {
    const { from, to, files } = await moim.json(['diff', 'shop']);
    expect([from, to, ...files.map(({ path, change }) => `${path} ${change}`)]).toEqual([
      1,
      3,
      'ledger.py removed',
      'main.py changed',
      'moim.yaml changed',
    ]);
    expect((await moim.cli(['diff', 'shop', '2', '3'])).stdout).toContain(
      '-  description: A draft\n+  description: Broken',
    );
    expect((await moim.admin('GET', `workflows/${shop.workflowId}/diff?from=1&to=9`)).status).toBe(404);
  });

  chapter('of two that are based on the same one, the second gets a conflict', async () => {
    const edits = ['one', 'two'].map((text) =>
      moim.admin('POST', 'revisions', {
        ...moim.upload(`# ${text}\n${LIVE}`, { name: 'shop' }),
        baseRevision: 3,
      }),
    );
    expect((await Promise.all(edits)).map(({ status }) => status).sort()).toEqual([201, 409]);
    expect((await save(LIVE, 'Late', '--base', '3')).stderr).toContain(
      'based on revision 3, but the latest is 4',
    );
  });

  chapter('is the latest one also when it undoes an edit, so that a test runs what was saved', async () => {
    const saved = await moim.admin('POST', 'revisions', moim.upload(LIVE, { name: 'shop' }));
    expect([saved.revision, (await moim.describe(shop)).revision]).toEqual([5, 1]);
  });

  chapter('of two changes to a secret that has been seen, the second gets a conflict', async () => {
    const { workflowId } = await moim.admin('POST', 'revisions', moim.upload(ECHO));
    const set = (updatedAt: string | null) =>
      moim.admin('PUT', `workflows/${workflowId}/secrets/A`, { value: crypto.randomUUID(), updatedAt });
    expect([(await set(null)).status, (await set(null)).status]).toEqual([200, 409]);
    const [{ updatedAt }] = (await moim.admin('GET', `workflows/${workflowId}/secrets`)).secrets;
    expect([(await set(updatedAt)).status, (await set(updatedAt)).status]).toEqual([200, 409]);
  });
});
