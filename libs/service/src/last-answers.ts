import {
  type IncomingMessage,
  type OutgoingHttpHeader,
  type OutgoingHttpHeaders,
  ServerResponse,
} from 'node:http';

type Headers = OutgoingHttpHeaders | OutgoingHttpHeader[];

/**
 * While a service drains, each answer is the last on its connection, also one to a request that came earlier. A client
 * that kept the connection would never move to another replica, and would send its next request just as this one exits.
 */
export const responsesThatClose = (isDraining: () => boolean) =>
  class<Request extends IncomingMessage> extends ServerResponse<Request> {
    override writeHead(status: number, message?: string | Headers, headers?: Headers): this {
      if (isDraining()) this.shouldKeepAlive = false;
      return super.writeHead(status, message as string, headers);
    }

    /** A stream has sent its headers long ago, so its client learns it from the end of the connection. */
    override detachSocket(socket: NonNullable<ServerResponse['socket']>): void {
      super.detachSocket(socket);
      if (isDraining()) socket.end();
    }
  };
