import { writeFile } from 'node:fs/promises';
import { Platform } from '@moim/testing';
import { CLIENT_TYPES_FILE, clientTypesOf } from './client-types';

const platform = new Platform();
try {
  await writeFile(CLIENT_TYPES_FILE, await clientTypesOf(await platform.start()));
} finally {
  await platform.dispose();
}
