/** The webhook that announces a tenant's requests. */
import { createHmac } from 'node:crypto';
import { Scrape } from '../../telemetry/backend';
import { until } from '@moim/testing';
import { webhook } from '@moim/testing/servers';
import { kim, moim, payer } from './platform';

const ROUTE = 'tenants/default/approval-webhook';

test('a request is announced until the webhook takes it, signed, with a link and no details', async () => {
  let status = 503;
  const hook = await webhook(() => status);
  const { secret } = await moim.json(['approvals', 'webhook', 'set', `${hook.url}/secret-path`]);
  const { id: taskId } = await payer.send('pays announced');
  const { id, expiresAt, requestedAt } = await kim.request('pays announced');
  const attempts = () => hook.received.filter(({ body }) => body.data.id === id);
  await until(async () => (await moim.admin('GET', ROUTE)).webhook.problem === 'the webhook answered 503');
  await until(async () => /^moim_approvals_unannounced\{.*\} [1-9]/m.test((await Scrape.of(moim)).text));
  await until(() => attempts()[0]?.status);

  const sealed = await moim.sql('select sealed from approval_webhooks');
  expect((await moim.admin('POST', 'secrets/reseal')).unreadable).toEqual([]);
  expect(await moim.sql('select sealed from approval_webhooks')).not.toEqual(sealed);

  status = 204;
  const { path, headers, body } = await until(() => attempts().find((each) => each.status === 204));
  const url = `${moim.run.adminUrl}/approvals/${id}`;
  expect([path, body]).toEqual([
    '/secret-path',
    {
      type: 'approval.requested',
      timestamp: requestedAt,
      data: {
        id,
        url,
        workflow: 'default/payer',
        isTest: false,
        taskId,
        by: 'group:managers',
        count: 1,
        expiresAt,
      },
    },
  ]);
  const signed = `${id}.${String(headers['webhook-timestamp'])}.${JSON.stringify(body)}`;
  const signature = createHmac('sha256', Buffer.from(secret.slice(6), 'base64'))
    .update(signed)
    .digest('base64');
  expect(headers).toMatchObject({ 'webhook-id': id, 'webhook-signature': `v1,${signature}` });
  await until(
    async () => (await moim.sql('select from approvals where id = $1 and announce_at is null', [id])).length,
  );
  expect([await moim.placesOf('secret-path'), await moim.placesOf(secret)]).toEqual([[], []]);

  await moim.json(['approvals', 'webhook', 'remove']);
  expect((await moim.admin('GET', ROUTE)).webhook).toBeNull();
  const { entries } = await moim.admin('GET', 'audit?action=webhook');
  expect(entries).toMatchObject(
    ['remove', 'set'].map((verb) => ({ action: `webhook.${verb}`, details: { origin: hook.url } })),
  );
});

test.each([
  ['ftp://127.0.0.1/', 'expected an http or https URL'],
  ['http://me:pw@127.0.0.1/', 'must not hold a name or a password'],
])('the URL %s is refused', async (url, cause) => {
  expect(await moim.admin('PUT', ROUTE, { url })).toMatchObject({
    status: 400,
    message: expect.stringContaining(cause),
  });
});
