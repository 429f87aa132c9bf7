import type { Writable } from 'node:stream';
import type { Dialect, Operation, Outcome, ProtocolError, StreamEvent, V1Method } from '@moim/protocol';
import { type HeaderReader } from '@moim/service';
import type { CreatedIn } from '@moim/tasks';

/** Where a stream's events go. */
export interface Outlet {
  readonly writable: Writable;
  /** `id` is set on the last event of an update. False when the reader is behind. */
  write(event: StreamEvent, id: number | undefined): boolean;
  /** Gives up on a reader that takes nothing, and on what it has not taken. */
  drop(): void;
  /** With a refusal, the stream says why it ends early. */
  end(refusal?: ProtocolError): void;
}

/** One A2A call, as its binding translates it. */
export interface Exchange {
  readonly binding: 'JSONRPC' | 'HTTP+JSON' | 'GRPC';
  /** Certain only once the operation has been read. */
  readonly dialect: Dialect;
  readonly header: HeaderReader;
  /** Which operation was meant, as far as it can be told of a call that has been refused. */
  readonly methodName: V1Method | undefined;
  cardId(): string;
  address(): string;
  /** Called only after the key check, because reading a body costs time. */
  operation(): Operation;
  /** It closes when the answer has been sent, or the client has left. */
  readonly response: Writable;
  setHeader(name: string, value: string): void;
  /** Tells it in which dialect the task that it asks about was created. */
  concerns?(createdIn: CreatedIn): void;
  answer(outcome: Outcome): void;
  openStream(): Outlet;
  refuse(refusal: ProtocolError): void;
}
