/** Blocking sends for verified customers, beside the same sends with only an Auth Key. */
import { Issuer } from '@moim/testing/harness';
import { closeServers } from '@moim/testing/servers';
import { ECHO } from '@moim/testing/steps';
import { Contestant } from './contestant';
import { judge, ratios, show } from './figures';
import { startMoim } from './hosts';

const ROUNDS = 7;
/** Each sends a few messages a second at most, which is within the default rate limit. */
const CUSTOMERS = 2000;

export async function measureCustomers(stack: AsyncDisposableStack): Promise<void> {
  const platform = await startMoim(stack);
  stack.defer(closeServers);
  const issuer = await Issuer.at(platform, 'bank', 'RS256');
  const users = { issuers: ['bank'], claims: ['tier'] };
  const { url, token } = await platform.deploy(ECHO, { manifest: { users } });
  const tokens = await Promise.all(
    Array.from({ length: CUSTOMERS }, (_, number) => issuer.token(`customer-${number}`, { tier: 'gold' })),
  );
  let sent = 0;
  const nextToken = () => tokens[sent++ % CUSTOMERS];
  const options = { platform, tracesAll: true };
  const keyed = new Contestant('An Auth Key', { url, token }, options);
  const others = [
    new Contestant(
      "A customer's token",
      { url, header: () => `authorization: Bearer ${nextToken()}` },
      options,
    ),
    new Contestant('Both', { url, token, header: () => `moim-user-token: ${nextToken()}` }, options),
  ];
  const all = [keyed, ...others];

  for (const each of all) await each.warmUp();
  for (let round = 0; round < ROUNDS; round++) for (const each of all) await each.measureThroughput();

  console.log(`Blocking sends a second, at 64 connections, for ${CUSTOMERS} customers by turns`);
  for (const { name, perSecond } of all) show(name, perSecond);
  for (const { name, perSecond } of others)
    judge(`${name}, to an Auth Key`, ratios(perSecond, keyed.perSecond), 'at least', 0.9);
  for (const each of all) each.showCpu();
}
