import { type CardAuth, type CardCustomers, unionSecurity, v1Security } from './card-security';
import type { JsonObject } from './model';

export interface AgentSkill {
  id: string;
  name: string;
  description: string;
  tags: string[];
  examples?: string[];
  inputModes?: string[];
  outputModes?: string[];
}

/** What a deploy publishes about an agent. It holds no address, so it outlives a change of the public URL. */
export interface AgentProfile {
  name: string;
  description: string;
  version: string;
  organization: string;
  workflow: string;
  capabilities: {
    streaming: boolean;
    pushNotifications: boolean;
    extensions?: { uri: string; description?: string; required?: boolean; params?: JsonObject }[];
  };
  inputModes: string[];
  outputModes: string[];
  /** Set when the workflow has named its input modes. Parts of other types are then refused. */
  acceptedMediaTypes?: string[];
  skills: AgentSkill[];
  /** Shown only to callers with a key. */
  extendedSkills: AgentSkill[];
  auth: CardAuth;
  /** The gateway adds this, because an issuer can change without a deploy. */
  customers?: CardCustomers;
}

/** Where the reader of a card finds the gateway. */
export interface GatewayAddresses {
  baseUrl: string;
  /** `host:port`, which the official clients give to gRPC as it stands. */
  grpc?: string;
}

/** With the final slash, because the official JS clients drop the last segment of a base URL without one. */
export const agentUrl = (baseUrl: string, cardId: number): string => `${baseUrl}/a2a/${cardId}/`;

/** The profile that the extended card shows. */
export const extendedProfile = (profile: AgentProfile): AgentProfile => ({
  ...profile,
  skills: [
    ...profile.skills.filter(({ id }) => !profile.extendedSkills.some((skill) => skill.id === id)),
    ...profile.extendedSkills,
  ],
});

function interfacesOf({ baseUrl, grpc }: GatewayAddresses, cardId: number) {
  const url = agentUrl(baseUrl, cardId);
  return [
    { url, protocolBinding: 'JSONRPC', protocolVersion: '1.0' },
    { url, protocolBinding: 'JSONRPC', protocolVersion: '0.3' },
    // Clients append paths that begin with a slash.
    { url: url.slice(0, -1), protocolBinding: 'HTTP+JSON', protocolVersion: '1.0' },
    ...(grpc ? [{ url: grpc, protocolBinding: 'GRPC', protocolVersion: '1.0', tenant: String(cardId) }] : []),
  ];
}

/**
 * The card as A2A 1.0 defines it. It has no field that a strict parser would refuse, and no default value, which
 * a verifier of its signature would remove.
 */
export function v1Card(profile: AgentProfile, addresses: GatewayAddresses, cardId: number) {
  return {
    name: profile.name,
    description: profile.description,
    version: profile.version,
    provider: { organization: profile.organization, url: `${addresses.baseUrl}/a2a/agents` },
    supportedInterfaces: interfacesOf(addresses, cardId),
    capabilities: {
      ...profile.capabilities,
      extendedAgentCard: profile.extendedSkills.length > 0 || undefined,
    },
    defaultInputModes: profile.inputModes,
    defaultOutputModes: profile.outputModes,
    skills: profile.skills,
    ...v1Security(profile.auth, profile.customers),
  };
}

/** One card that clients of A2A 1.0, A2A 0.3 and GenOS all accept: each fact in every spelling. */
export function unionCard(profile: AgentProfile, addresses: GatewayAddresses, cardId: number) {
  const card = v1Card(profile, addresses, cardId);
  return {
    ...card,
    // GenOS clients append `/stream` to this.
    url: agentUrl(addresses.baseUrl, cardId).slice(0, -1),
    protocolVersion: '0.3.0',
    preferredTransport: 'JSONRPC',
    supportsAuthenticatedExtendedCard: card.capabilities.extendedAgentCard,
    ...unionSecurity(profile.auth, profile.customers),
  };
}
