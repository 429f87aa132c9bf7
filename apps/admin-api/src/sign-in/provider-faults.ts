/** Names the cause when a call to the identity provider fails, for the member and for the log. */
import { refusal, RegistryError } from '@moim/registry';
import { log } from '@moim/service';
import * as client from 'openid-client';

/** The error, and then each that has caused it. */
const chainOf = (error: unknown): Error[] => (error instanceof Error ? [error, ...chainOf(error.cause)] : []);

/** `fetch` says only "fetch failed", and keeps the reason in its `cause`. */
export async function fetchFromProvider(url: string, options: RequestInit): Promise<Response> {
  try {
    return await fetch(url, options);
  } catch (error) {
    const root = chainOf(error).at(-1);
    const code = root && 'code' in root && typeof root.code === 'string' ? root.code : '';
    const [{ origin }, message] = [new URL(url), root?.message ?? 'no answer'];
    log.warn({ origin, code, cause: message }, 'the identity provider cannot be reached');
    // A stranger may see the refusal, and the message of a system call holds an internal address.
    throw refusal('provider-unreachable', {
      origin,
      cause: /^E[A-Z]+(_AGAIN)?$/.test(code) ? code : message,
    });
  }
}

const isAnswer = (error: unknown) =>
  error instanceof client.AuthorizationResponseError || error instanceof client.ResponseBodyError;

function causeOf(error: unknown): string {
  if (isAnswer(error)) return `${error.error}: ${error.error_description ?? ''}`.slice(0, 512);
  // A parser's message would quote the answer, which may hold tokens.
  const chain = chainOf(error).filter((each) => !(each instanceof SyntaxError));
  const answer = chain.at(-1)?.cause;
  const status = answer instanceof Response ? [`status ${answer.status}`] : [];
  return [...chain.map(({ message }) => message), ...status].join(': ');
}

/** Logs what the OpenID Connect client has thrown, and returns the most exact refusal for it. */
export function refusalOfFault(error: unknown, what: string, otherwise: RegistryError): RegistryError {
  const known = chainOf(error).find((each) => each instanceof RegistryError);
  if (known) return known;
  log.warn({ error, cause: causeOf(error) }, `${what} failed`);
  return isAnswer(error) ? refusal('provider-refused', { answer: error.error.slice(0, 64) }) : otherwise;
}
