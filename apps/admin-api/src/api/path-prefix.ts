/** MOIM_ADMIN_URL may have a path. A proxy may strip it or pass it on, and calls from inside the cluster lack it. */
import type { IncomingMessage } from 'node:http';
import type { AdminSettings } from '../settings';

/** Empty, or such as `/moim`. */
export const prefixOf = ({ MOIM_ADMIN_URL: url }: AdminSettings): string =>
  url === undefined ? '' : new URL(url).pathname.replace(/\/$/, '');

/** Everything but the console's pages, which are all one file. */
const ROUTES = /^\/(api\/admin\/|assets\/[^/?]+\.\w+|(v1\/(traces|span-packs)|healthz|readyz)\/?(\?|$))/;

/** With a prefix such as `/api`, a route's own path begins with it too, and must stay whole. */
export const withoutPrefix =
  (prefix: string) =>
  ({ url = '/' }: Pick<IncomingMessage, 'url'>): string => {
    const rest = url.slice(prefix.length);
    if (!url.startsWith(prefix) || !/^([/?]|$)/.test(rest)) return url;
    if (ROUTES.test(url) && !ROUTES.test(rest)) return url;
    return rest.startsWith('/') ? rest : `/${rest}`;
  };
