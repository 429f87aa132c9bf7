import type { z } from 'zod';
import { firstFault } from '../json';

/** What an agent that runs elsewhere has sent is of no use. The message goes on from "Its card" or "Its answer". */
export class RemoteFault extends Error {
  override readonly name = 'RemoteFault';
}

export function parseRemote<T>(schema: z.ZodType<T>, json: unknown): T {
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  const { field, problem } = firstFault(parsed.error);
  throw new RemoteFault(`is not valid A2A (${field && `${field}: `}${problem})`);
}
