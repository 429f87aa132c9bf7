/**
 * The SDK chooses the status 200 before a tool runs. A call that the platform could not take must still get 503, as on
 * every other route, so the status is decided only when the answer's first bytes are ready.
 */
import { errorEnvelope, type ProtocolError, type RequestId } from '@moim/protocol';

/** Resolves once the answer has bytes to send, or has ended. It leaves them in the answer. */
export async function firstBytesOf(answer: Response): Promise<void> {
  const copy = answer.clone().body?.getReader();
  await copy?.read();
  // This settles only when the answer itself has ended.
  copy?.cancel().catch(() => undefined);
}

export function outageAnswer(id: RequestId, { message, details }: ProtocolError): Response {
  const headers = { 'retry-after': String(details.retryAfterSeconds ?? 1) };
  return Response.json(errorEnvelope(id, { code: -32000, message }), { status: 503, headers });
}
