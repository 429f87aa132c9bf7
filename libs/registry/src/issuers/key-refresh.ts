import type { Executor } from '@moim/database';
import { log } from '@moim/service';
import { count } from '@moim/telemetry';
import type { JWK } from 'jose';
import { discoverIssuer, IssuerFault } from './discovery';
import { type IssuerTerms, reportKeys } from './issuers';

/** Reads an issuer's keys again and stores them. While the issuer is away, the stored ones stay. True if they have changed. */
export async function refreshKeys(
  executor: Executor,
  { name, url, keys }: Pick<IssuerTerms, 'name' | 'url' | 'keys'>,
): Promise<boolean> {
  const startedAt = performance.now();
  const found: JWK[] | string = await discoverIssuer(url).then(
    (discovered) => discovered.keys,
    (error: unknown) => {
      if (!(error instanceof IssuerFault)) throw error;
      log.warn({ issuer: name, cause: error.message }, "an issuer's keys could not be read");
      return error.message;
    },
  );
  const hasFailed = typeof found === 'string';
  count('keyReads', { issuer: name, errorType: hasFailed ? 'UNAVAILABLE' : undefined });
  await reportKeys(executor, url, found, performance.now() - startedAt);
  return !hasFailed && JSON.stringify(found) !== JSON.stringify(keys);
}
