import { Base64 } from 'js-base64';

const STORED = 'moim-origin-secret';

/**
 * The session's cookie counts only together with this. A browser shares cookies between a host's ports, but not storage.
 * It is read for each request, so that all tabs use the same one.
 */
export function originSecret(): string {
  const stored = localStorage.getItem(STORED);
  if (stored !== null) return stored;
  const secret = Base64.fromUint8Array(crypto.getRandomValues(new Uint8Array(32)), true);
  localStorage.setItem(STORED, secret);
  return secret;
}
