import { json } from 'node:stream/consumers';
import { listen } from '@moim/testing/servers';

type Piece = string | { tool: string; arguments: string; id?: string } | Promise<unknown>;

/** An OpenAI-compatible server on loopback. It streams what `answer` gives for the messages, and waits at a promise. */
export async function modelServer(answer: (messages: any[]) => Piece[]) {
  const requests: any[] = [];
  const url = await listen(async (incoming, response) => {
    if (incoming.url !== '/v1/chat/completions') return void response.writeHead(404).end();
    const request: any = await json(incoming);
    requests.push({ ...request, authorization: incoming.headers.authorization });
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    const head = {
      id: `c${requests.length}`,
      object: 'chat.completion.chunk',
      created: 1,
      model: request.model,
    };
    const send = (fields: object) => response.write(`data: ${JSON.stringify({ ...head, ...fields })}\n\n`);
    const delta = (content: object, reason?: string) =>
      send({ choices: [{ index: 0, delta: content, finish_reason: reason }] });

    const pieces = answer(request.messages);
    let ending = 'stop';
    delta({ role: 'assistant' });
    for (const [index, piece] of pieces.entries()) {
      if (typeof piece === 'string') delta({ content: piece });
      else if (piece instanceof Promise) await piece;
      else {
        const { tool: name, id = `call-${index}` } = piece;
        delta({ tool_calls: [{ index, id, type: 'function', function: { name } }] });
        for (const part of piece.arguments.match(/.{1,5}/g))
          delta({ tool_calls: [{ index, function: { arguments: part } }] });
        ending = 'tool_calls';
      }
    }
    delta({}, ending);
    // Servers end with the count of tokens, in a chunk without choices. Here a message is one token, and so is a piece.
    const [input, output] = [request.messages.length, pieces.length];
    send({
      choices: [],
      usage: { prompt_tokens: input, completion_tokens: output, total_tokens: input + output },
    });
    response.end('data: [DONE]\n\n');
  });
  return { url: `${url}/v1`, requests };
}
