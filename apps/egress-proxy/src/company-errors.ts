import { Agent as HttpAgent, type ClientRequest, type IncomingMessage } from 'node:http';
import { Agent as HttpsAgent } from 'node:https';

/** Squid's error pages quote the request, with the password for Squid itself. A sandbox gets only their status. */
function dropErrorPage(response: IncomingMessage): void {
  if (!('x-squid-error' in response.headers)) return;
  const push = response.push.bind(response);
  Object.assign(response, { rawHeaders: [], push: (chunk: unknown) => chunk !== null || push(null) });
}

/** proxy-chain shows a response to nobody but the agent of its request. */
function watching<Agent extends HttpAgent>(agent: Agent): Agent {
  const add = Reflect.get(agent, 'addRequest') as (request: ClientRequest, options: object) => void;
  Reflect.set(agent, 'addRequest', (request: ClientRequest, options: object) =>
    add.call(agent, request.prependListener('response', dropErrorPage), options),
  );
  return agent;
}

export const TO_COMPANY_PROXY = {
  httpAgent: watching(new HttpAgent()),
  httpsAgent: watching(new HttpsAgent()),
};
