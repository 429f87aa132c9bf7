import type { paths } from '@moim/admin-client';
import createClient from 'openapi-fetch';
import type { Installation } from './installation';

/** A client with the generated types, which calls as the administrator. */
export const adminApi = ({ run }: Installation) =>
  createClient<paths>({ baseUrl: run.adminUrl, headers: { authorization: `Bearer ${run.adminToken}` } });

/** The answer to a call that must succeed. */
export async function bodyOf<Body>(call: Promise<{ data?: Body; error?: unknown }>): Promise<Body> {
  const { data, error } = await call;
  if (data === undefined) throw new Error(`The admin API has refused: ${JSON.stringify(error)}`);
  return data;
}
