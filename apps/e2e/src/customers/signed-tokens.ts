/** What a company's API does with a token that Moim has signed. */
import type { Installation } from '@moim/testing';
import { createRemoteJWKSet, jwtVerify } from 'jose';

export const LEDGER = 'https://ledger.example.com';

/** It knows only the issuer's URL, and finds the keys from there. */
export async function verifyToken(moim: Installation, token: string, audience = LEDGER) {
  const issuer = `${moim.run.gatewayUrls[0]}/tokens`;
  const metadata = await (await fetch(`${issuer}/.well-known/openid-configuration`)).json();
  expect(metadata.issuer).toBe(issuer);
  return jwtVerify(token, createRemoteJWKSet(new URL(metadata.jwks_uri)), { issuer, audience });
}

export async function allowAudiences(moim: Installation, tenant: string, audiences: object[]) {
  const path = `tenants/${tenant}/audiences`;
  const { message } = await moim.admin('PUT', path, {
    audiences,
    version: (await moim.admin('GET', path)).version,
  });
  if (message) throw new Error(message);
}
