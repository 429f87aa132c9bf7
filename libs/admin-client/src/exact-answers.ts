import { parseExactJson } from '@moim/protocol/numbers';
import type { Middleware } from 'openapi-fetch';

/** Tasks and cards hold their authors' numbers, which the client's own `JSON.parse` would round. */
export const exactAnswers: Middleware = {
  async onResponse({ response, options }) {
    if (!response.ok || options.parseAs !== 'json' || response.status === 204) return undefined;
    const bytes = await response.arrayBuffer();
    const answer = new Response(bytes, response);
    // The client calls `json` only on an answer that states its length, which a proxy may have removed.
    answer.headers.set('content-length', String(bytes.byteLength));
    return Object.assign(answer, { json: async () => parseExactJson(await answer.text()) });
  },
};
