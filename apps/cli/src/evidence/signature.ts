import { type Answer, canonicalJson, EVIDENCE_TYPE } from '@moim/admin-client';
import { decodeProtectedHeader, errors, flattenedVerify } from 'jose';
import { z } from 'zod';
import { CliError } from '../output';
import { readStrictJson } from './strict-json';

export type Evidence = Answer<'issueEvidence'>['evidence'];

const documentSchema = z.object({ evidence: z.unknown(), signature: z.string() });

const keySetSchema = z.object({ keys: z.array(z.looseObject({ kid: z.string().optional() })) });

const evidenceKeySchema = z.object({ kty: z.literal('OKP'), crv: z.literal('Ed25519'), x: z.string() });

/** The last character of base64 has bits that decoders ignore. */
const isCanonical = (encoded: string) => Buffer.from(encoded, 'base64url').toString('base64url') === encoded;

function headerOf(signature: string) {
  try {
    return decodeProtectedHeader(signature);
  } catch {
    return undefined;
  }
}

async function keyNamed(kid: string | undefined, keysPath: string) {
  const keys = keySetSchema.safeParse(await readStrictJson(keysPath)).data?.keys;
  if (!keys)
    throw new CliError(`${keysPath} is not a key set. Get one with "moim signing-keys export evidence".`);
  const key = evidenceKeySchema.safeParse(keys.find((each) => each.kid === kid)).data;
  if (key) return key;
  const causes =
    'It is from another installation, its key has been withdrawn, or the key set is older than it';
  throw new CliError(`${keysPath} has no key for evidence with the id ${kid}. ${causes}.`);
}

/** Only the key set counts. Whatever the document says about keys is ignored, but for the id of one in that set. */
export async function readVerified(
  path: string,
  keysPath: string,
): Promise<{ evidence: Evidence; keyId?: string }> {
  const content = await readStrictJson(path);
  const { evidence, signature } = documentSchema.safeParse(content).data ?? {};
  if (signature === undefined || evidence === undefined)
    throw new CliError(`${path} is not evidence. It must have the fields "evidence" and "signature".`);
  const added = Object.keys(content as object).find((key) => key !== 'evidence' && key !== 'signature');
  if (added !== undefined) throw new CliError(`${path} has the field "${added}", which is not signed.`);

  const [, encodedHeader, signed] = /^([\w-]+)\.\.([\w-]+)$/.exec(signature) ?? [];
  const header = headerOf(signature);
  if (!signed || !isCanonical(signed) || header?.typ !== EVIDENCE_TYPE)
    throw new CliError(`The signature in ${path} is not one of evidence.`);
  const key = await keyNamed(header.kid, keysPath);
  const payload = Buffer.from(canonicalJson(evidence)).toString('base64url');
  try {
    await flattenedVerify({ protected: encodedHeader, payload, signature: signed }, key, {
      algorithms: ['EdDSA'],
    });
  } catch (error) {
    if (!(error instanceof errors.JOSEError)) throw error;
    throw new CliError(`${path} does not match its signature. It has been changed since it was signed.`);
  }
  // Moim has signed it, so it has the shape that its version names.
  if (!z.object({ version: z.literal(1) }).safeParse(evidence).success)
    throw new CliError(`${path} is from a later release of Moim. Verify it with that release's CLI.`);
  return { evidence: evidence as Evidence, keyId: header.kid };
}
