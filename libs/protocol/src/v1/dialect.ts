/** A2A 1.0. */
import { RPC_ERRORS } from '../json-rpc';
import type { Dialect, RequestLimits } from '../operations';
import { piecesOf } from '../pieces';
import { v1Operations } from './requests';
import { statusOf, v1Kind } from './status';
import { v1Result, v1StreamResponse } from './wire';

export const v1Dialect = (limits: RequestLimits): Dialect => ({
  name: '1.0',
  operation: v1Operations(limits),
  result: v1Result,
  streamEvents: (update, last) => piecesOf(update, last).map((piece) => ({ data: v1StreamResponse(piece) })),
  error(error) {
    const { code, title } = RPC_ERRORS[v1Kind(error.kind)];
    return { code, message: `${title}: ${error.message}`, data: statusOf(error).details };
  },
});
