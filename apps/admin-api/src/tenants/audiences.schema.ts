import { expecting } from '@moim/admin-client';
import { audienceName, registryName } from '@moim/registry';
import { z } from 'zod';

export const issuerNames = z
  .array(registryName)
  .min(1)
  .max(16)
  .overwrite((names) => [...new Set(names)].sort());

export const audiencesSchema = z
  .array(
    z.strictObject({
      audience: audienceName.describe("A token's `aud`"),
      issuers: issuerNames.describe('Whose customers the token may name'),
    }),
  )
  .max(64)
  .refine(
    (audiences) => new Set(audiences.map(({ audience }) => audience)).size === audiences.length,
    expecting('audience-twice'),
  );
