/** Reads the card of an agent that runs elsewhere, in the form of A2A 1.0 or 0.3. */
import { z } from 'zod';
import type { AgentProfile } from '../cards';
import { unlessEmpty } from '../content';
import { majorMinor } from '../dialects';
import { absentOr, jsonObject } from '../json';
import { protoMessage } from '../proto-json';
import { parseRemote, RemoteFault } from './faults';

/** Where and how the agent is called. */
export interface Endpoint {
  url: string;
  binding: 'JSONRPC' | 'HTTP+JSON';
  version: '1.0' | '0.3';
  tenant?: string;
  streams: boolean;
}

type Description = Pick<
  AgentProfile,
  'name' | 'description' | 'version' | 'inputModes' | 'outputModes' | 'skills'
> &
  Pick<AgentProfile['capabilities'], 'extensions'>;

/** Best first. */
const SPOKEN = [
  { binding: 'JSONRPC', version: '1.0' },
  { binding: 'HTTP+JSON', version: '1.0' },
  { binding: 'JSONRPC', version: '0.3' },
] as const;

// A card that Moim serves holds no default value, so what is empty counts as absent.
const text = absentOr(z.string()).transform((value) => (value === '' ? undefined : value));
const list = <T>(item: z.ZodType<T>) =>
  absentOr(z.array(item).max(256)).transform((items) => unlessEmpty(items ?? []));
const texts = list(z.string());

const skill = protoMessage({
  id: z.string().min(1),
  name: text,
  description: text,
  tags: texts,
  examples: texts,
  inputModes: texts,
  outputModes: texts,
}).transform(({ id, name = id, description = name, tags = [id], ...rest }) => ({
  id,
  name,
  description,
  tags,
  ...rest,
}));

const extension = z.object({
  uri: z.string().regex(/^[!-+\--~]{1,2048}$/, 'expected a URI in ASCII, without spaces or commas'),
  description: text,
  required: absentOr(z.boolean()).transform((required) => (required ? true : undefined)),
  params: absentOr(jsonObject),
});

const cardSchema = protoMessage({
  name: z.string().min(1).max(256),
  description: text,
  version: text,
  capabilities: absentOr(z.object({ streaming: absentOr(z.boolean()), extensions: list(extension) })),
  defaultInputModes: texts,
  defaultOutputModes: texts,
  skills: list(skill),
  supportedInterfaces: list(
    protoMessage({ url: z.string(), protocolBinding: text, protocolVersion: text, tenant: text }),
  ),
  url: text,
  preferredTransport: text,
  additionalInterfaces: list(z.object({ url: z.string(), transport: text })),
});

function interfacesOf(card: z.output<typeof cardSchema>) {
  const { supportedInterfaces = [], url, preferredTransport = 'JSONRPC', additionalInterfaces = [] } = card;
  const older = [...(url ? [{ url, transport: preferredTransport }] : []), ...additionalInterfaces];
  return [
    ...supportedInterfaces.map(({ url, tenant, protocolBinding, protocolVersion = '1.0' }) => ({
      url,
      tenant,
      binding: protocolBinding?.toUpperCase(),
      version: majorMinor(protocolVersion),
    })),
    ...older.map(({ url, transport }) => ({
      url,
      tenant: undefined,
      binding: transport?.toUpperCase(),
      version: '0.3',
    })),
  ];
}

function endpointOf(card: z.output<typeof cardSchema>, cardUrl: string): Endpoint {
  const offered = interfacesOf(card);
  for (const { binding, version } of SPOKEN) {
    const found = offered.find((each) => each.binding === binding && each.version === version);
    if (!found) continue;
    const url = URL.parse(found.url, cardUrl);
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
      throw new RemoteFault('names an address that is not a plain http or https URL');
    return {
      url: url.href,
      binding,
      version,
      tenant: found.tenant,
      streams: card.capabilities?.streaming ?? false,
    };
  }
  throw new RemoteFault('offers no interface that Moim speaks: JSONRPC at 1.0 or 0.3, or HTTP+JSON at 1.0');
}

export function readRemoteCard(json: unknown, cardUrl: string): { endpoint: Endpoint; about: Description } {
  const card = parseRemote(cardSchema, json);
  const { name, description = name, version = '1.0' } = card;
  return {
    endpoint: endpointOf(card, cardUrl),
    about: {
      name,
      description,
      version,
      inputModes: card.defaultInputModes ?? ['text/plain'],
      outputModes: card.defaultOutputModes ?? ['text/plain'],
      skills: card.skills ?? [{ id: name, name, description, tags: [name] }],
      extensions: card.capabilities?.extensions,
    },
  };
}
