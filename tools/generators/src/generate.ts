import { writeFile } from 'node:fs/promises';
import { Platform } from '@moim/testing/harness';
import { GENERATED } from './generated/files';
import { readInterfaces } from './interfaces';

const platform = new Platform();
try {
  const interfaces = await readInterfaces(await platform.start());
  for (const [path, write] of Object.entries(GENERATED)) await writeFile(path, await write(interfaces, path));
} finally {
  await platform.dispose();
}
