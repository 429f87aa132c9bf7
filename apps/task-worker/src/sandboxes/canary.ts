import { once } from 'node:events';
import { createServer, type Server } from 'node:net';

export interface CanaryPorts {
  /** Every sandbox may reach it. It shows that silence on the others is a policy's doing. */
  allowed: number;
  /** No sandbox may reach it. */
  forbidden: number;
  /** The policy that opens the package index opens it too. */
  index: number;
}

/** The chart's NetworkPolicies name the same numbers. */
export const CANARY_PORTS: CanaryPorts = { allowed: 7170, forbidden: 7171, index: 7172 };

const GREETING = 'moim\n';
const PATIENCE_MS = 5000;

/**
 * The ports on which a worker has a sandbox try its network policy. They admit everyone, so only the sandbox's own
 * policy can close them, and they are up whenever the worker that asks is. They do nothing but greet.
 */
export async function openCanary(host: string, ports: CanaryPorts): Promise<Server[]> {
  const servers = [ports.allowed, ports.forbidden, ports.index].map((port) =>
    createServer((socket) => {
      socket.on('error', () => undefined).setTimeout(PATIENCE_MS, () => socket.destroy());
      socket.once('data', () => socket.end(GREETING, () => socket.destroy()));
    }).listen({ host, port }),
  );
  await Promise.all(servers.map((server) => once(server, 'listening')));
  return servers;
}
