/** The keys that sign tokens and evidence outlive a rotation of the keys that encrypt them. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Issuer, python, textOf, usePlatform } from '@moim/testing';
import { decodeProtectedHeader } from 'jose';
import { allowAudiences, LEDGER, verifyToken } from './signed-tokens';

const env: Record<string, string> = {};
const moim = usePlatform({ env });

const STEPS = python`
  import moim

  async def run(data):
      return await moim.token("${LEDGER}")
`;

test('signing names the missing key, works with the previous one, and after a reseal needs only the new one', async () => {
  const customer = await (await Issuer.at(moim)).token('alice');
  await allowAudiences(moim, 'default', [{ audience: LEDGER, issuers: ['bank'] }]);
  const { workflowId } = await moim.deploy(STEPS, { manifest: { users: { issuers: ['bank'] } } });
  async function signBoth() {
    const task = await (await moim.agent(workflowId)).forCustomer(customer).send('hi');
    const { signature, message } = await moim.admin('POST', `tasks/${task.id}/evidence`);
    return [textOf(task), signature ?? message];
  }
  const keyIdsOf = (signed: string[]) => signed.map((each) => decodeProtectedHeader(each).kid);
  const keyIds = keyIdsOf(await signBoth());

  const file = join(moim.dataDir, 'keys.json');
  const old = JSON.parse(readFileSync(file, 'utf8'));
  async function restartWith(previous: { serviceKey: string; encryptionKey: string }) {
    await moim.stop();
    writeFileSync(
      file,
      JSON.stringify({ ...old, serviceKey: 's'.repeat(32), encryptionKey: 'e'.repeat(32) }),
    );
    env.MOIM_PREVIOUS_SERVICE_KEY = previous.serviceKey;
    env.MOIM_PREVIOUS_ENCRYPTION_KEY = previous.encryptionKey;
    await moim.start();
  }

  const wrong = 'w'.repeat(32);
  await restartWith({ serviceKey: wrong, encryptionKey: wrong });
  const [{ id }] = await moim.sql(`select id from tasks`);
  expect((await moim.admin('POST', `tasks/${id}/evidence`)).message).toContain('another MOIM_ENCRYPTION_KEY');
  const refused = await moim.admin('POST', 'secrets/reseal');
  expect([refused.unreadableSigningKeys.toSorted(), refused.unneededKeys]).toEqual([keyIds.toSorted(), []]);

  await restartWith({ ...old, serviceKey: wrong });
  expect((await signBoth())[0]).toContain('another MOIM_SERVICE_KEY');

  await restartWith(old);
  expect(keyIdsOf(await signBoth())).toEqual(keyIds);
  expect((await moim.json(['secrets', 'reseal'])).unneededKeys).toHaveLength(2);

  await restartWith({ serviceKey: '', encryptionKey: '' });
  const signed = await signBoth();
  expect(keyIdsOf(signed)).toEqual(keyIds);
  await verifyToken(moim, signed[0]);
});
