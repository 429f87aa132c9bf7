import { answerOf, api, type Workflow } from '../api/client';

type Connection = Partial<NonNullable<Workflow['external']>> & {
  cardUrl: string;
  concurrency: number;
  credential?: string | null;
};

/** Registers an agent that runs elsewhere. Doing it again changes it, and starts it if it was stopped. */
export function register({ tenant, name }: Pick<Workflow, 'tenant' | 'name'>, connection: Connection) {
  const {
    cardUrl,
    credential,
    credentialHeader,
    listed = true,
    concurrency,
    timeoutMs = 300_000,
    users,
    version = 0,
  } = connection;
  const body = { cardUrl, credential, credentialHeader, listed, concurrency, timeoutMs, users, version };
  return answerOf(
    api.PUT('/api/admin/tenants/{tenant}/external-agents/{name}', {
      params: { path: { tenant, name } },
      body,
    }),
  );
}
