import { escapeLineEnds } from '@moim/protocol';

/** The SDK's events, with the characters escaped at which a client's line splitter would cut them. */
export function withWholeLines(response: Response): Response {
  if (!response.body) return response;
  const escaping = new TransformStream<string, string>({
    transform: (text, next) => next.enqueue(escapeLineEnds(text)),
  });
  const text = response.body.pipeThrough(new TextDecoderStream()).pipeThrough(escaping);
  return new Response(text.pipeThrough(new TextEncoderStream()), response);
}
