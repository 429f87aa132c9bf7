/** The console may be served under a path, such as `/moim`. The router adds it to its links, and all else must ask here. */
const written = document.querySelector<HTMLMetaElement>('meta[name=path-prefix]')?.content ?? '';

/** admin-api writes it into each page. Vite's own server leaves the placeholder there. */
export const PREFIX = written.startsWith('/') ? written : '';

export const CONSOLE_URL = location.origin + PREFIX;

/** A port-forward reaches admin-api without the prefix. It must run before the router reads the address. */
export function moveUnderPrefix(): void {
  const { pathname, search, hash } = location;
  if (!`${pathname}/`.startsWith(`${PREFIX}/`))
    history.replaceState(null, '', PREFIX + pathname + search + hash);
}
