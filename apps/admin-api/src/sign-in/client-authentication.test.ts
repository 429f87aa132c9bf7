import { text } from 'node:stream/consumers';
import { listen } from '@moim/testing/servers';
import { ClientAuthentication } from './client-authentication';

/** A token endpoint that gives every request the same answer. Resolves to it, and to the credentials that came. */
async function requestTokens(id: string, secret: string, status: number, body: object) {
  const received: string[] = [];
  const url = await listen(async (request, response) => {
    const form = await text(request);
    received.push(atob(request.headers.authorization?.slice('Basic '.length) ?? '') || form);
    response.writeHead(status).end(JSON.stringify(body));
  });
  const grant = new URLSearchParams({ code: 'c' });
  const answer = await new ClientAuthentication(id, secret).requestTokens(url, { method: 'POST' }, grant);
  return { received, body: await answer.json() };
}

test.each([
  ['Google', '1234-ab_c.apps.googleusercontent.com', 'GOCSPX-a_b-c'],
  ['Entra', '0a1b2c3d-0000-4000-8000-000000000000', 'Ab8Q~x.y_z-1'],
])('credentials in the form that %s issues go unchanged in the first request', async (_, id, secret) => {
  expect((await requestTokens(id, secret, 200, {})).received).toEqual([`${id}:${secret}`]);
});

test('a code that the provider refuses is not sent again', async () => {
  const body = { error: 'invalid_grant' };
  expect(await requestTokens('id', 'secret', 400, body)).toEqual({ received: ['id:secret'], body });
});

test('a request that is invalid by every method is not blamed on the secret', async () => {
  const body = { error: 'invalid_request' };
  expect(await requestTokens('id', 'secret', 400, body)).toEqual({
    received: ['id:secret', 'code=c&client_id=id&client_secret=secret'],
    body,
  });
});
