import type { Platform } from '@moim/testing';
import openapiTypescript, { astToString } from 'openapi-typescript';

export const CLIENT_TYPES_FILE = 'libs/admin-client/src/admin-api.generated.ts';

export async function clientTypesOf(platform: Platform): Promise<string> {
  const document = await platform.admin('GET', 'openapi.json');
  delete document.status;
  const types = astToString(await openapiTypescript(JSON.stringify(document)));
  return `// Written by "npm run generate" from admin-api's OpenAPI document.\n${types}`;
}
