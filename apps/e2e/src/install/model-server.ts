import { json } from 'node:stream/consumers';
import { listen } from '@moim/testing/servers';

type Piece = string | { tool: string; arguments: string } | Promise<unknown>;

/** An OpenAI-compatible server on loopback. It streams what `answer` gives for the messages, and waits at a promise. */
export async function modelServer(answer: (messages: any[]) => Piece[]) {
  const requests: any[] = [];
  const url = await listen(async (incoming, response) => {
    if (incoming.url !== '/v1/chat/completions') return void response.writeHead(404).end();
    const request: any = await json(incoming);
    requests.push({ ...request, authorization: incoming.headers.authorization });
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    const send = (choices: object[]) =>
      response.write(`data: ${JSON.stringify({ id: 'c', object: 'chat.completion.chunk', choices })}\n\n`);
    const delta = (content: object) => send([{ index: 0, delta: content }]);

    for (const [index, piece] of answer(request.messages).entries()) {
      if (typeof piece === 'string') delta({ content: piece });
      else if (piece instanceof Promise) await piece;
      else {
        delta({
          tool_calls: [{ index, id: `call-${index}`, type: 'function', function: { name: piece.tool } }],
        });
        for (const part of piece.arguments.match(/.{1,5}/g))
          delta({ tool_calls: [{ index, function: { arguments: part } }] });
      }
    }
    // Servers end with the count of tokens, in a chunk without choices.
    send([]);
    response.end('data: [DONE]\n\n');
  });
  return { url: `${url}/v1`, requests };
}
