import { about } from '@moim/service';
import { z } from 'zod';

const ENTRY = /^([a-z\d](?:[a-z\d-]{0,18}[a-z\d])?)(?:=(\/.+))?$/;

/** An image that the operator offers. The local driver has no images, and takes another Python in its place. */
export interface SandboxImage {
  name: string;
  python: string | undefined;
}

const entry = z
  .string()
  .regex(ENTRY, 'expected names of up to 20 lower-case letters, digits and "-", with commas')
  .transform((text): SandboxImage => {
    const [, name = '', python] = ENTRY.exec(text) ?? [];
    return { name, python };
  });

export const imageSettings = z.object({
  MOIM_SANDBOX_IMAGES: z
    .string()
    .transform((list) => list.split(',').map((each) => each.trim()))
    .pipe(z.array(entry))
    .default([])
    .meta(
      about.sandboxes(
        'The names that [`sandbox.image`](installing.md#other-sandbox-images) may have. For the local driver, `name=/path/to/python` gives one its own Python',
      ),
    ),
});
