/** Keeps libraries within the Content-Security-Policy. It must run before they do. */
import { setNonce } from 'get-nonce';
import { config } from 'zod';

/** admin-api writes a new one into each page. */
export const STYLE_NONCE = document.querySelector<HTMLElement>('meta[name=style-nonce]')?.nonce ?? '';

setNonce(STYLE_NONCE);
config({ jitless: true });
