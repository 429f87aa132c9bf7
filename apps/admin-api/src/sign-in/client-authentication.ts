import { refusal } from '@moim/registry';
import { log } from '@moim/service';
import { z } from 'zod';
import { fetchFromProvider } from './provider-faults';

/** One way to put the client's ID and secret into a request for tokens. */
interface Method {
  name: string;
  authorization?: string;
  fields?: Record<string, string>;
}

const refusalSchema = z.object({
  // Some providers call the wrong method an invalid request.
  error: z.enum(['invalid_client', 'unauthorized_client', 'invalid_request']),
  error_description: z.string().catch(''),
});

const basic = (user: string, password: string) =>
  `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}`;

/**
 * RFC 6749 has Basic's two parts URL-encoded, but Google and others do not decode them. `encodeURIComponent` leaves
 * `-`, `.`, `_` and `~` alone, so for the credentials that those providers issue, both kinds read the same.
 */
function methodsFor(id: string, secret: string): Method[] {
  const [encoded, plain] = [basic(encodeURIComponent(id), encodeURIComponent(secret)), basic(id, secret)];
  return [
    { name: 'client_secret_basic', authorization: encoded },
    { name: 'client_secret_post', fields: { client_id: id, client_secret: secret } },
    ...(plain === encoded ? [] : [{ name: 'client_secret_basic, not encoded', authorization: plain }]),
  ];
}

/**
 * Finds out how the provider takes the client's secret. Its metadata cannot tell: that lists what the provider supports,
 * and not what this client is registered for. A provider that refuses the client leaves the code unspent for the next try.
 */
export class ClientAuthentication {
  private methods: Method[];

  constructor(id: string, secret: string) {
    this.methods = methodsFor(id, secret);
  }

  async requestTokens(url: string, options: RequestInit, grant: URLSearchParams): Promise<Response> {
    const answers: Record<string, string> = {};
    let isClientRefused = false;
    let last: Response | undefined;
    for (const method of this.methods) {
      const headers = new Headers(options.headers);
      if (method.authorization) headers.set('authorization', method.authorization);
      const body = new URLSearchParams({ ...Object.fromEntries(grant), ...method.fields });
      last = await fetchFromProvider(url, { ...options, headers, body });
      const told = last.ok ? undefined : await refusalIn(last);
      if (!told && last.status !== 401) {
        this.methods = [method, ...this.methods.filter((other) => other !== method)];
        return last;
      }
      isClientRefused ||= told?.error !== 'invalid_request';
      answers[method.name] = `${last.status} ${told?.error ?? ''} ${told?.error_description ?? ''}`.slice(
        0,
        512,
      );
    }
    if (last && !isClientRefused) return last;
    log.warn({ answers }, 'the identity provider refuses MOIM_OIDC_CLIENT_ID and MOIM_OIDC_CLIENT_SECRET');
    throw refusal('client-refused');
  }
}

async function refusalIn(response: Response) {
  const body: unknown = await response
    .clone()
    .json()
    .catch(() => undefined);
  return refusalSchema.safeParse(body).data;
}
