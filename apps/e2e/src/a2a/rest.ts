import type { Agent } from '@moim/testing';
import { request } from 'undici';

/** Calls the agent over HTTP+JSON. Resolves to the answer's body, with its status as `http`. */
export async function rest(
  to: Agent,
  method: string,
  path: string,
  body?: unknown,
  headers?: object,
): Promise<any> {
  const response = await request(to.url + path, {
    method,
    headers: {
      authorization: `Bearer ${to.token}`,
      'a2a-version': '1.0',
      'content-type': 'application/a2a+json',
      ...to.headers,
      ...headers,
    },
    body: JSON.stringify(body),
  });
  return {
    http: response.statusCode,
    headers: response.headers,
    ...((await response.body.json()) as object),
  };
}
