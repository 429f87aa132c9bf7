import { once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import { createServer, type ListenOptions, type Server } from 'node:net';

/** Hands the connections of a second port to an HTTP server, whose timeouts and shutdown then cover them too. */
export async function listenAlsoOn(server: HttpServer, address: ListenOptions): Promise<Server> {
  // The options are those that an HTTP server gives its own sockets.
  const listener = createServer({ allowHalfOpen: true, noDelay: true }, (socket) =>
    server.emit('connection', socket),
  );
  await once(listener.listen(address), 'listening');
  return listener;
}
