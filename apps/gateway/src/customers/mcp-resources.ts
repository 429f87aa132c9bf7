import type { ProtocolError } from '@moim/protocol';
import type { Toolbox } from '@moim/registry';
import { bearerOf, SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Registry } from '../registry/registry';
import type { GatewaySettings } from '../settings';

export const METADATA_PATH = '.well-known/oauth-protected-resource';

/** Protected resource metadata, as in RFC 9728. */
interface Metadata {
  resource: string;
  resource_name: string;
  authorization_servers: string[];
  bearer_methods_supported: ['header'];
  scopes_supported?: string[];
}

/** RFC 6750 allows only printable ASCII there, without a quote or a backslash. */
const asDescription = (text: string) => text.replaceAll('"', "'").replace(/[^ -~]|\\/g, '?');

/** Each MCP server is an OAuth resource, whose name is its public URL. */
@Injectable()
export class McpResources {
  private readonly origin: string;
  /** Of `MOIM_PUBLIC_URL`, such as `/agents`. It may be empty. */
  readonly prefix: string;

  constructor(
    @Inject(SETTINGS) settings: GatewaySettings,
    private readonly registry: Registry,
  ) {
    const { origin, pathname } = new URL(settings.MOIM_PUBLIC_URL);
    [this.origin, this.prefix] = [origin, pathname.replace(/\/$/, '')];
  }

  /** The workflow whose MCP server a token's audience names, if any. The case of scheme and host does not matter. */
  workflowIdOf(audience: string): number | undefined {
    const { origin, prefix } = this;
    if (audience.slice(0, origin.length).toLowerCase() !== origin) return undefined;
    const [, base, id] = /^(.*)\/mcp\/([1-9]\d*)\/?$/.exec(audience.slice(origin.length)) ?? [];
    return base === prefix ? Number(id) : undefined;
  }

  /** Undefined unless a customer can sign in there. */
  async metadataOf({ workflowId, name, users }: Toolbox): Promise<Metadata | undefined> {
    if (!users?.direct || users.issuers.length === 0) return undefined;
    const registered = await this.registry.issuers();
    const issuers = users.issuers.flatMap((listed) => registered.find((each) => each.name === listed) ?? []);
    if (issuers.length === 0) return undefined;
    // Moim needs no scope, but many issuers refuse a request that has none. Every OpenID provider has this one.
    const areOpenId = issuers.every(({ metadataUrl }) => metadataUrl.endsWith('/openid-configuration'));
    return {
      resource: `${this.origin}${this.prefix}/mcp/${workflowId}`,
      resource_name: name,
      authorization_servers: issuers.map(({ url }) => url),
      bearer_methods_supported: ['header'],
      scopes_supported: areOpenId ? ['openid'] : undefined,
    };
  }

  /** For a 401. It tells the client what was wrong with its token, and where to get one. */
  async challenge(toolbox: Toolbox, refusal: ProtocolError, reply: FastifyReply): Promise<void> {
    const metadata = await this.metadataOf(toolbox).catch(() => undefined);
    // Under the prefix, and not at the host's root as RFC 9728 would derive it: a proxy may forward nothing else.
    const metadataUrl = `${this.origin}${this.prefix}/${METADATA_PATH}/mcp/${toolbox.workflowId}`;
    const fields = Object.entries({
      ...(metadata && { resource_metadata: metadataUrl }),
      ...(metadata?.scopes_supported && { scope: metadata.scopes_supported.join(' ') }),
      ...(bearerOf(reply.request) !== undefined && {
        error: 'invalid_token',
        error_description: asDescription(refusal.message),
      }),
    }).map(([name, value]) => `${name}="${value}"`);
    void reply.header('www-authenticate', `Bearer ${fields.join(', ')}`.trimEnd());
  }
}
