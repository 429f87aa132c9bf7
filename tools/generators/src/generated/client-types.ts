import openapiTypescript, { astToString } from 'openapi-typescript';
import type { Interfaces } from '../interfaces';

export async function clientTypes({ openapi }: Interfaces): Promise<string> {
  const types = astToString(await openapiTypescript(JSON.stringify(openapi)));
  return `// Written by "npm run generate" from admin-api's OpenAPI document.\n${types}`;
}
