/** Lets HTTP clients make their connections by `Routes`. */
import { Agent as HttpAgent, type AgentOptions } from 'node:http';
import { Agent as HttpsAgent } from 'node:https';
import { connect as connectTls } from 'node:tls';
import { Agent, buildConnector, setGlobalDispatcher } from 'undici';
import { type Destination, type Routes, trusted } from './routes';

const asError = (error: unknown) => (error instanceof Error ? error : new Error(String(error)));

export const portOf = ({ port, protocol }: { port: string; protocol: string }): number =>
  Number(port) || (protocol === 'https:' ? 443 : 80);

/** For undici. */
export function connectorFor(
  routes: Routes,
  destinationOf: (host: string, port: number) => Destination = trusted,
): buildConnector.connector {
  const addTls = buildConnector({});
  return (target, done) =>
    void routes
      .open(destinationOf(target.hostname, portOf(target)))
      .then((socket) =>
        target.protocol === 'https:' ? addTls({ ...target, httpSocket: socket }, done) : done(null, socket),
      )
      .catch((error: unknown) => done(asError(error), null));
}

/** For `fetch`, which a service calls only with addresses that the operator has set. */
export function routeFetch(routes: Routes): void {
  if (routes.proxy) setGlobalDispatcher(new Agent({ connect: connectorFor(routes) }));
}

/** For clients of `node:http`, whose destination the operator has set. */
export function agentsFor(routes: Routes, options: AgentOptions) {
  const agents = { httpAgent: new HttpAgent(options), httpsAgent: new HttpsAgent(options) };
  if (!routes.proxy) return agents;
  for (const agent of Object.values<HttpAgent>(agents)) {
    agent.createConnection = (target, done) => {
      const { host, port, servername } = target as { host: string; port: number; servername?: string };
      routes.open(trusted(host, port)).then(
        (socket) =>
          done?.(null, agent === agents.httpAgent ? socket : connectTls({ host, servername, socket })),
        (error: unknown) => (done as (error: Error) => void)(asError(error)),
      );
      return undefined;
    };
  }
  return agents;
}
