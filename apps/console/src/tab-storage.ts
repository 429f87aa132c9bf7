/** What a tab keeps over a reload. Under a path prefix the origin has other programs, or another Moim, so keys name it. */
import { PREFIX } from './path-prefix';

const SCOPE = PREFIX && `${PREFIX} `;

const keys = (): string[] =>
  Object.keys(sessionStorage).flatMap((key) => (key.startsWith(SCOPE) ? [key.slice(SCOPE.length)] : []));

const remove = (key: string): void => sessionStorage.removeItem(SCOPE + key);

export const tabStorage = {
  keys,
  remove,
  read: (key: string): unknown => JSON.parse(sessionStorage.getItem(SCOPE + key) ?? 'null'),
  write: (key: string, value: unknown): void => sessionStorage.setItem(SCOPE + key, JSON.stringify(value)),
  clear: (): void => keys().forEach(remove),
};
