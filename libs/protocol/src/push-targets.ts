/** The fields of a push config that both A2A dialects share. They end up in a request's line and headers. */
import { z } from 'zod';
import { absentOr, optionalId } from './json';

const url = z
  .string()
  .max(2048)
  .refine((text) => /^https?:$/.test(URL.parse(text)?.protocol ?? ''), {
    error: 'expected an http or https URL',
    abort: true,
  })
  .refine((text) => {
    const { username, password } = new URL(text);
    return username + password === '';
  }, 'must not hold credentials. Give them as authentication');

export const headerText = absentOr(
  z
    .string()
    .max(8192)
    .regex(/^[\x20-\x7e]*$/, 'must be printable ASCII, to fit an HTTP header'),
).transform((text) => (text === '' ? undefined : text));

export const authScheme = z.string().regex(/^[\w!#$%&'*+.^`|~-]{1,64}$/, 'expected a scheme such as Bearer');

export const pushTargetFields = { id: optionalId, url, token: headerText };
