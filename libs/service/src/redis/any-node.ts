import { connect, type Socket } from 'node:net';
import { type ConnectionOptions, connect as connectTls } from 'node:tls';
import { AbstractConnector } from 'ioredis';
import { serverNameOf } from './tls';
import type { Endpoint } from '../redis-url';

const DISCONNECT_MS = 2000;

/** A client's `Connector` that goes on to the next of several servers each time that it has lost one. */
export const connectorToAnyOf = (listEndpoints: () => Endpoint[], tls: ConnectionOptions | undefined) =>
  class extends AbstractConnector {
    private attempts = 0;

    constructor() {
      super(DISCONNECT_MS);
    }

    connect(): Promise<Socket> {
      const endpoints = listEndpoints();
      const endpoint = endpoints[this.attempts++ % endpoints.length];
      if (!endpoint) return Promise.reject(new Error('There is no server to connect to.'));
      this.connecting = true;
      this.stream = tls
        ? connectTls({ ...tls, ...endpoint, servername: serverNameOf(endpoint) })
        : connect(endpoint);
      this.stream.once('error', (error: Error) => (this.firstError = error));
      return Promise.resolve(this.stream);
    }
  };
