/** The token that tells an external agent which customer a call is for. */
import { type Database, isDatabaseOutage } from '@moim/database';
import {
  checkTokenRequest,
  type ExternalAgent,
  refusal,
  RegistryError,
  TokenRefusal,
  type TokenSigner,
} from '@moim/registry';
import { findTokenHolder } from '@moim/tasks';
import { count } from '@moim/telemetry';
import type { WorkerSettings } from '../settings';
import { RemoteError, type TokenSource } from './remote-agent';

export interface TokenServices {
  settings: WorkerSettings;
  database: Database;
  signer: TokenSigner;
}

/**
 * Undefined for a call without a customer whom the agent takes. The operator's consent is checked once, before anything is
 * sent, so that its withdrawal cannot hide the outcome of a message that the agent already has.
 */
export async function tokenSourceFor(
  { settings, database, signer }: TokenServices,
  { settings: { users } }: ExternalAgent,
  { taskId, chain }: { taskId: string; chain: string[] },
): Promise<TokenSource | undefined> {
  const holder = users && (await findTokenHolder(database.queries, taskId));
  if (!users || !holder?.customer) return undefined;
  const publicUrl = settings.MOIM_PUBLIC_URL;
  if (!publicUrl) throw refusal('invalid', { cause: 'task-worker needs MOIM_PUBLIC_URL to sign its token' });
  const request = { ...holder, customer: holder.customer, taskId, chain, audience: users.audience };
  const workflow = chain.at(-1);
  try {
    await checkTokenRequest(database.queries, request);
  } catch (error) {
    if (!(error instanceof TokenRefusal)) throw error;
    count('tokens', { workflow, errorType: '403' });
    throw refusal('invalid', { cause: `it gets no token. ${error.message}` });
  }
  return async () => {
    try {
      const token = await signer.sign(publicUrl, request);
      count('tokens', { workflow });
      return token;
    } catch (error) {
      count('tokens', { workflow, errorType: '500' });
      if (!(error instanceof RegistryError) && !isDatabaseOutage(error)) throw error;
      const cause = error instanceof RegistryError ? error.message.replace(/\.$/, '') : 'PostgreSQL is away';
      throw new RemoteError(`its token could not be signed: ${cause}`, 'unreachable', false);
    }
  };
}
