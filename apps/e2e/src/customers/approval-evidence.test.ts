/** What evidence says of an approval. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { python, until, useSharedPlatform } from '@moim/testing';
import { durable } from '../durable/scripted';

const moim = useSharedPlatform('brisk');

const STEPS = python`
  import moim

  async def run(data):
      decision = await moim.approval("Pay out the loan", details={"to": "홍길동"}, by="member:mina")
      return await moim.effect("payout", str, decision.approved)
`;

test('it names who has decided, and has only hashes of what they saw and wrote', async () => {
  const env = { MOIM_URL: moim.run.adminUrl, MOIM_TOKEN: await moim.member('mina', { default: 'viewer' }) };
  const agent = await moim.deploy(STEPS, durable());
  const { id: taskId } = await agent.start('loan');
  const { id, digest } = await until(async () => (await moim.sql(`select id, digest from approvals`))[0]);
  const comment = 'Checked by phone';
  await moim.json(['approvals', 'approve', id, '--digest', digest, '--comment', comment], '', env);
  await until(async () => JSON.stringify((await agent.get(taskId)).status).includes('COMPLETED'));

  const document = await moim.json([
    'tasks',
    'evidence',
    taskId,
    '--out',
    'e.json',
    '--disclosures',
    'd.json',
  ]);
  const hash = expect.stringMatching(/^sha256:/);
  const decisions = [{ member: 'mina', decision: 'approve', at: expect.any(String), comment: hash }];
  expect(document.evidence.tasks[0].details).toMatchObject({
    approvals: [{ id, digest, request: hash, by: 'member:mina', count: 1, outcome: 'approved', decisions }],
    effects: [{ name: 'payout', outcome: 'done' }],
  });
  expect(document.evidence.gaps).toEqual([]);
  expect(JSON.stringify(document)).not.toMatch(/홍길동|the loan|by phone/);

  writeFileSync(
    join(moim.folder, 'k.json'),
    JSON.stringify(await moim.json(['signing-keys', 'export', 'evidence'])),
  );
  const { stdout } = await moim.cli([
    'evidence',
    'verify',
    'e.json',
    '--keys',
    'k.json',
    '--disclosures',
    'd.json',
  ]);
  expect(stdout).toMatch(
    /request of the approval .*Pay out the loan.*홍길동.*\n.*comment of mina .*Checked by phone/,
  );
});
