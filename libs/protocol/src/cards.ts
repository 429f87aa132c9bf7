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
  capabilities: {
    streaming: boolean;
    pushNotifications: boolean;
    extensions?: { uri: string; description?: string; required?: boolean; params?: JsonObject }[];
  };
  inputModes: string[];
  outputModes: string[];
  skills: AgentSkill[];
  auth: { scheme: 'bearer'; description: string };
}

/** With the final slash, because the official JS clients drop the last segment of a base URL without one. */
export const agentUrl = (baseUrl: string, cardId: number): string => `${baseUrl}/a2a/${cardId}/`;

/** The card as A2A 1.0 defines it, with no field that a strict parser would refuse. */
export function v1Card(profile: AgentProfile, baseUrl: string, cardId: number) {
  const url = agentUrl(baseUrl, cardId);
  const { scheme, description } = profile.auth;
  return {
    name: profile.name,
    description: profile.description,
    version: profile.version,
    provider: { organization: profile.organization, url: baseUrl },
    supportedInterfaces: ['1.0', '0.3'].map((protocolVersion) => ({
      url,
      protocolBinding: 'JSONRPC',
      protocolVersion,
    })),
    capabilities: profile.capabilities,
    defaultInputModes: profile.inputModes,
    defaultOutputModes: profile.outputModes,
    skills: profile.skills,
    securitySchemes: { bearer: { httpAuthSecurityScheme: { scheme, description } } },
    securityRequirements: [{ schemes: { bearer: { list: [] } } }],
  };
}

/** One card that clients of A2A 1.0, A2A 0.3 and GenOS all accept: each fact in every spelling. */
export function unionCard(profile: AgentProfile, baseUrl: string, cardId: number) {
  const card = v1Card(profile, baseUrl, cardId);
  return {
    ...card,
    // GenOS clients append `/stream` to this.
    url: agentUrl(baseUrl, cardId).slice(0, -1),
    protocolVersion: '0.3.0',
    preferredTransport: 'JSONRPC',
    securitySchemes: { bearer: { type: 'http', ...profile.auth, ...card.securitySchemes.bearer } },
    security: [{ bearer: [] }],
  };
}
