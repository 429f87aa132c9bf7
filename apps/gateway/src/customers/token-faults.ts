/** Why a customer's token is refused, in words for its sender. They quote nothing of the token. */
import { type Policy, ProtocolError } from '@moim/protocol';
import { errors } from 'jose';

export const tokenFault = (problem: string, policy: Policy = 'token_invalid'): ProtocolError =>
  new ProtocolError('unauthenticated', `The customer's token ${problem}.`).by(policy);

export const expiredToken = () => tokenFault('has expired', 'token_expired');

export const foreignIssuer = () =>
  tokenFault('is from an issuer that this agent does not accept', 'token_issuer');

export const foreignAudience = () => tokenFault('is meant for another audience', 'token_audience');

export const notJwt = () => tokenFault('is not a signed JWT');

function faultOfClaim({ claim, reason }: errors.JWTClaimValidationFailed): ProtocolError {
  if (reason === 'missing') return tokenFault(`has no "${claim}" claim`);
  return tokenFault(
    claim === 'nbf' && reason === 'check_failed' ? 'is not valid yet' : `has an invalid "${claim}" claim`,
  );
}

/** For what `jose` throws. */
export function faultOf(error: unknown): ProtocolError {
  if (error instanceof errors.JWTExpired) return expiredToken();
  if (error instanceof errors.JWTClaimValidationFailed) return faultOfClaim(error);
  if (error instanceof errors.JOSEAlgNotAllowed)
    return tokenFault(
      "must be signed with one of its issuer's public keys, and its algorithm is not for those",
    );
  if (error instanceof errors.JWKSNoMatchingKey)
    return tokenFault('names a key that its issuer is not known to have', 'token_key');
  if (error instanceof errors.JWKSMultipleMatchingKeys)
    return tokenFault('has no "kid" that tells its issuer\'s keys apart', 'token_key');
  if (error instanceof errors.JWSSignatureVerificationFailed) return tokenFault('has a wrong signature');
  if (error instanceof errors.JOSEError) return notJwt();
  // Such as an RSA key of under 2048 bits.
  return tokenFault('is signed with a key that is too weak or malformed', 'token_key');
}
