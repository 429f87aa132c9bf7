/** What is kept of each release, in a folder named by its version. */
import { readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { present } from '@moim/testing/harness';
import { z } from 'zod';

export const RECORDS = 'apps/e2e/releases';

export const postgresTool = (name: string): string =>
  join(dirname(realpathSync(present(process.env.MOIM_POSTGRES, 'MOIM_POSTGRES'))), name);

export const releases = (): string[] => readdirSync(RECORDS);

export const readRecord = (version: string, name: string): unknown =>
  JSON.parse(readFileSync(join(RECORDS, version, `${name}.json`), 'utf8'));

export const currentVersion = (): string =>
  z.object({ version: z.string() }).parse(JSON.parse(readFileSync('package.json', 'utf8'))).version;
