/** What a message may ask of an agent, going by the agent's card. */
import type { AgentProfile } from './cards';
import { ProtocolError } from './errors';
import type { Part } from './model';
import type { SendRequest } from './operations';

/** Without parameters such as `charset`. */
export const essenceOf = (mediaType: string): string => mediaType.replace(/;.*/s, '').trim().toLowerCase();

/** Text that does not say what kind it is passes for any. */
function mediaTypeOf(part: Part): string {
  if (part.mediaType) return essenceOf(part.mediaType);
  if ('text' in part) return 'text/*';
  return 'data' in part ? 'application/json' : 'application/octet-stream';
}

function covers(mode: string, mediaType: string): boolean {
  const [modeType, modeSubtype = '*'] = essenceOf(mode).split('/');
  const [type, subtype] = mediaType.split('/');
  if (modeType === '*') return true;
  return modeType === type && (modeSubtype === '*' || modeSubtype === subtype || mediaType === 'text/*');
}

export function checkMediaTypes({ acceptedMediaTypes: modes }: AgentProfile, parts: Part[]): void {
  if (!modes) return;
  const index = parts.findIndex((part) => !modes.some((mode) => covers(mode, mediaTypeOf(part))));
  if (index < 0) return;
  const field = `message.parts[${index}].mediaType`;
  throw new ProtocolError('content-type-not-supported', `${field}: this agent takes ${modes.join(', ')}`, {
    field,
  });
}

/** The card's extensions that the call asks for, in its header or on its message. Others are ignored. */
export function activateExtensions(
  { capabilities: { extensions = [] } }: AgentProfile,
  header: string | undefined,
  { message }: SendRequest,
): string[] {
  const asked = [...(header?.split(',').map((uri) => uri.trim()) ?? []), ...(message.extensions ?? [])];
  const missing = extensions.filter(({ uri, required }) => required && !asked.includes(uri));
  if (missing.length > 0) {
    const problem = `This agent requires ${missing.map(({ uri }) => uri).join(', ')} in the header A2A-Extensions.`;
    throw new ProtocolError('extension-support-required', problem, { field: 'A2A-Extensions' });
  }
  return extensions.map(({ uri }) => uri).filter((uri) => asked.includes(uri));
}
