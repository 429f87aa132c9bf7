import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { DECIDERS, GROUP } from './evidence';
import { type Injection, kill } from './injections';

/** Well within the 3 s that a service drains for under `moim up`. */
const BODY_DELAY_MS = 1000;

/** Ends admin-api after it has begun to read a request, and only then sends the request's body. */
export const endAdminApiPolitely: Injection = async (testbed, _random, impact) => {
  const { adminUrl, adminToken } = testbed.platform.run;
  await testbed.untilReady(adminUrl);
  const outgoing = request(`${adminUrl}/api/admin/members/${DECIDERS[0]}/groups`, {
    method: 'PUT',
    headers: { authorization: `Bearer ${adminToken}`, expect: '100-continue' },
    agent: false,
  });
  const status = (once(outgoing, 'response') as Promise<[IncomingMessage]>).then(
    ([response]) => response.resume().statusCode,
    () => undefined,
  );
  await once(outgoing, 'continue');
  const ended = kill(await testbed.livePids('admin-api'), 'SIGTERM');
  await sleep(BODY_DELAY_MS);
  outgoing.end(JSON.stringify({ groups: [GROUP] }));
  impact.drained = { status: await status };
  await ended;
};
