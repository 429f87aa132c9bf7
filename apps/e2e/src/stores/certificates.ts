import { join } from 'node:path';
import { folder, run } from './programs';

export interface Pair {
  cert: string;
  key: string;
}

/** A certificate for this name. Without an issuer it is an authority's. */
export async function certify(name: string, issuer?: Pair, file = name): Promise<Pair> {
  const pair = { cert: join(folder, `${file}.crt`), key: join(folder, `${file}.key`) };
  const issued = issuer && [
    ...['-CA', issuer.cert, '-CAkey', issuer.key],
    ...['-addext', 'basicConstraints=CA:FALSE', '-addext', `subjectAltName=DNS:${name}`],
  ];
  await run([
    ...'openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2'.split(' '),
    ...['-subj', `/CN=${name}`, '-out', pair.cert, '-keyout', pair.key, ...(issued ?? [])],
  ]);
  return pair;
}
