/** A workflow's large files, which are stored under their hash. */
import { randomBytes } from 'node:crypto';
import { chmodSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { python, textOf, until, useSharedPlatform, writeFolder } from '@moim/testing';
import { download, sha256 } from '@moim/testing/files';

const moim = useSharedPlatform();
const MODEL = randomBytes(21 * 2 ** 20);
const STEP = python`
  import hashlib, os
  def run(data):
      return f"{hashlib.sha256(open('data/모델.bin', 'rb').read()).hexdigest()} {os.access('data/모델.bin', os.X_OK)}"
`;

const folderOf = (name: string, more = '') =>
  writeFolder(join(moim.folder, name), {
    'moim.yaml': `name: ${name}\na2a:\n${more}`,
    'main.py': STEP,
    'data/모델.bin': MODEL,
  });

const copiesOf = async (content: Buffer) =>
  (await moim.sql('select tenant_id from blobs where sha256 = $1', [sha256(content)])).length;

const put = async (tenant: string, hash: string, body: Buffer) => {
  const headers = { authorization: `Bearer ${moim.run.adminToken}` };
  return fetch(`${moim.run.adminUrl}/api/admin/tenants/${tenant}/workflow-files/${hash}`, {
    method: 'PUT',
    headers,
    body,
  });
};

test('a large file is uploaded and stored once for each tenant, and each sandbox has it', async () => {
  const folder = await folderOf('heavy');
  const first = await moim.cli(['deploy', folder, '--json']);
  expect(first.stderr).toContain('Uploading data/모델.bin (21 MiB)');
  const agent = await moim.agent(JSON.parse(first.stdout).workflowId);
  expect(textOf(await agent.send('hi'))).toBe(`${sha256(MODEL)} False`);

  writeFileSync(join(folder, 'main.py'), `${STEP}# changed`);
  chmodSync(join(folder, 'data/모델.bin'), 0o755);
  expect((await moim.cli(['deploy', folder])).stderr).not.toContain('Uploading');
  const [lost] = await until(async () =>
    (await moim.sandboxesOf(agent)).length === 1 ? moim.sandboxesOf(agent) : undefined,
  );
  await moim.killSandboxes(agent);
  await until(async () => !(await moim.sandboxesOf(agent)).includes(lost));
  expect([textOf(await agent.send('hi')), await copiesOf(MODEL)]).toEqual([`${sha256(MODEL)} True`, 1]);

  await moim.json(['tenants', 'create', 'other']);
  expect((await moim.cli(['save', await folderOf('theirs', 'tenant: other')])).stderr).toContain('Uploading');
  expect(await copiesOf(MODEL)).toBe(2);
});

test('a revision gives its files back, and saving what it gives makes no new one', async () => {
  const folder = await folderOf('read-back');
  const notes = 'A line.\n'.repeat(20_000);
  writeFileSync(join(folder, 'notes.txt'), notes);
  const { workflowId } = await moim.json(['save', folder]);
  const { files } = await moim.admin('GET', `workflows/${workflowId}/revisions/1`);
  expect(files.map(({ path, content }) => [path, content?.length > 0])).toEqual([
    ['data/모델.bin', false],
    ['main.py', true],
    ['moim.yaml', true],
    ['notes.txt', true],
  ]);
  expect((await moim.admin('POST', 'revisions', { files })).revision).toBe(1);
  const url = `${moim.run.adminUrl}/api/admin/workflows/${workflowId}/revisions/1/file?path=data/모델.bin`;
  expect(sha256((await download(url, moim.run.adminToken)).bytes)).toBe(sha256(MODEL));

  writeFileSync(join(folder, 'notes.txt'), `${notes}One more.\n`);
  await moim.json(['save', folder]);
  expect((await moim.json(['diff', 'read-back', '1', '2'])).files).toMatchObject([
    { path: 'notes.txt', patch: expect.stringContaining('+One more.') },
  ]);
});

test("a hash names only what the tenant itself has uploaded, and must be the content's", async () => {
  const content = randomBytes(100_000);
  await moim.json(['tenants', 'create', 'neighbour']);
  expect((await put('neighbour', sha256(content), content)).status).toBe(200);
  const body = moim.upload(STEP);
  const files = [...body.files, { path: 'model', sha256: sha256(content), size: content.length }];
  expect(await moim.admin('POST', 'revisions', { files })).toMatchObject({
    status: 409,
    code: 'file-not-uploaded',
  });
  expect(await (await put('default', sha256(content), randomBytes(9))).json()).toMatchObject({
    code: 'wrong-hash',
  });
  expect((await moim.admin('POST', 'revisions/missing-files', { files })).missing).toEqual([sha256(content)]);
});

test('a bad manifest or a folder past the limit is refused before anything is uploaded', async () => {
  const folder = await folderOf('refused', 'step: [main.py]');
  writeFileSync(join(folder, 'data/모델.bin'), randomBytes(100_000));
  expect((await moim.cli(['deploy', folder])).stderr).toMatch(/^moim: moim.yaml:3: step/);
  truncateSync(join(folder, 'data/모델.bin'), 2 ** 30 + 1);
  expect((await moim.cli(['deploy', folder])).stderr).toMatch(
    /^moim: The folder passes the limit of 1 GiB at data/,
  );
});
