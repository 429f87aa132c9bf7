import { writeFile } from 'node:fs/promises';
import { Platform } from '@moim/testing';
import { CLIENT_TYPES_FILE, clientTypesOf } from './client-types';
import { FROM_THE_CONTRACT } from './from-the-contract';

for (const [file, text] of Object.entries(FROM_THE_CONTRACT)) await writeFile(file, text);

const platform = new Platform();
try {
  await writeFile(CLIENT_TYPES_FILE, await clientTypesOf(await platform.start()));
} finally {
  await platform.dispose();
}
