import type { ProtocolError } from '@moim/protocol';
import type { Facts } from '@moim/telemetry';
import type { Exchange } from './exchange';

/** Read it when the call is over, because the dialect is not certain before. */
export function factsOf({ binding, dialect, methodName }: Exchange, refusal?: ProtocolError): Facts {
  const isAgreed = dialect.name !== 'genos' && refusal?.kind !== 'version-not-supported';
  return {
    binding,
    dialect: dialect.name,
    method: methodName,
    protocolVersion: isAgreed ? dialect.name : undefined,
  };
}
