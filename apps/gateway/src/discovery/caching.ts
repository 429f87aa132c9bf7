/**
 * For what needs no key. Such an answer must name `Origin` in `Vary` even if its request had none, or a cache would
 * give it to a page, without the CORS headers.
 */
export const CACHING = 'public, max-age=30';
