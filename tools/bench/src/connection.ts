import { connect, type Socket } from 'node:net';
import type { Reply, Results } from '@moim/testing/harness';

/** An address that takes JSON. Moim's have a key. */
export interface Target {
  url: string;
  token?: string;
  /** Gives one more header line, for each request anew. */
  header?: () => string;
}

/** Each read is copied out before the next. */
const readBuffer = Buffer.alloc(256 * 1024);

/**
 * One connection, with one call on it at a time. It knows only as much HTTP as the hosts' answers need: a
 * full client takes a tenth of the two cores that it shares with them.
 */
export class Connection {
  private readonly socket: Socket;
  private readonly head: string;
  private readonly header: Target['header'];
  private received = '';
  private answer: PromiseWithResolvers<string> | undefined;

  constructor({ url, token, header }: Target) {
    this.header = header;
    const { host, hostname, port, pathname } = new URL(url);
    const headers = [`host: ${host}`, 'content-type: application/json', 'a2a-version: 1.0'];
    if (token) headers.push(`authorization: Bearer ${token}`);
    this.head = [`POST ${pathname} HTTP/1.1`, ...headers].join('\r\n');
    const onread = { buffer: readBuffer, callback: (count: number) => this.read(count) };
    this.socket = connect({ host: hostname, port: Number(port), noDelay: true, onread })
      .setTimeout(120_000, () => this.socket.destroy())
      .on('error', (error) => this.answer?.reject(error))
      .on('close', () => this.answer?.reject(new Error('The connection ended without an answer.')));
  }

  call<Method extends keyof Results>(method: Method, params: object): Promise<Reply<Results[Method]>> {
    return this.post({ jsonrpc: '2.0', id: 1, method, params }) as Promise<Reply<Results[Method]>>;
  }

  /** Requests and answers are JSON in ASCII. */
  async post(request: unknown): Promise<unknown> {
    const body = JSON.stringify(request);
    this.answer = Promise.withResolvers();
    const head = this.header ? `${this.head}\r\n${this.header()}` : this.head;
    this.socket.write(`${head}\r\ncontent-length: ${body.length}\r\n\r\n${body}`, 'latin1');
    return JSON.parse(await this.answer.promise);
  }

  close(): void {
    this.socket.destroy();
  }

  private read(count: number): true {
    const text = (this.received += readBuffer.toString('latin1', 0, count));
    const bodyAt = text.indexOf('\r\n\r\n') + 4;
    if (bodyAt >= 4 && text.length - bodyAt === Number(/content-length: (\d+)/i.exec(text)?.[1])) {
      this.received = '';
      this.answer?.resolve(text.slice(bodyAt));
    }
    return true;
  }
}
