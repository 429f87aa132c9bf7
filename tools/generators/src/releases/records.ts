/** What is kept of each release, in a folder named by its version. */
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { present } from '@moim/testing/harness';
import { z } from 'zod';

export const RECORDS = 'apps/e2e/releases';

export const postgresTool = (name: string): string =>
  join(dirname(realpathSync(present(process.env.MOIM_POSTGRES, 'MOIM_POSTGRES'))), name);

/** A record never changes. What a later check needs of that release is derived from its code, and stands beside it. */
const ADDENDUM = '-addendum';

export const releases = (): string[] => readdirSync(RECORDS).filter((name) => !name.endsWith(ADDENDUM));

export function readRecord(version: string, name: string): unknown {
  const pathIn = (folder: string) => join(RECORDS, folder, `${name}.json`);
  return JSON.parse(readFileSync(pathIn(existsSync(pathIn(version)) ? version : version + ADDENDUM), 'utf8'));
}

export const currentVersion = (): string =>
  z.object({ version: z.string() }).parse(JSON.parse(readFileSync('package.json', 'utf8'))).version;
