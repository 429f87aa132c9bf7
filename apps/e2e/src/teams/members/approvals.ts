/** Deciders whose groups come from the identity provider. */
import { webhook } from '@moim/testing/servers';
import { ASKING, Decider } from '../../approvals/asking';
import { durable } from '../../durable/scripted';
import { anyone, moim, visit } from './platform';

async function signInWith(groups: string[]): Promise<Decider> {
  const { code, verifier } = await visit('sub-decider', {
    email: 'decider@bank.example',
    email_verified: true,
    groups,
  });
  return new Decider(moim, (await anyone('POST', 'oidc/finish', { code, verifier })).token);
}

test('a decider who has left the group at the identity provider cannot decide, although their session lasts', async () => {
  const payer = await moim.deploy(ASKING, durable());
  await payer.send('pays by a group');
  await payer.send('pays by name', { metadata: { by: 'member:decider@bank.example' } });
  const session = await signInWith(['managers']);
  await moim.sql(
    `update members set groups_read_at = now() - interval '6 minutes' where name like 'decider@%'`,
  );
  const request = await session.request('pays by a group');
  expect([request.obstacle, (await session.decide(request)).code]).toEqual([
    'groups-too-old',
    'groups-too-old',
  ]);
  expect((await session.approve('pays by name')).outcome).toBe('approved');

  await signInWith([]);
  expect((await session.decide(request)).code).toBe('no-approval');
  const byHand = await moim.admin('PUT', 'members/decider@bank.example/groups', { groups: ['managers'] });
  expect(byHand.code).toBe('groups-come-from-provider');

  await signInWith(['managers']);
  expect((await session.decide(request)).outcome).toBe('approved');
});

test('a webhook for approvals may not be on a private address that the operator has not listed', async () => {
  const { url } = await webhook();
  expect((await moim.admin('PUT', 'tenants/default/approval-webhook', { url })).code).toBe(
    'webhook-not-public',
  );
});
