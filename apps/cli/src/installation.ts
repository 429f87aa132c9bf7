import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** The checkout or the installed package, seen from dist/cli. */
export const installedAt = (...path: string[]): string => resolve(import.meta.dirname, '../..', ...path);

export const readVersion = (): string =>
  (JSON.parse(readFileSync(installedAt('package.json'), 'utf8')) as { version: string }).version;
