import { ProtocolError } from '@moim/protocol';
import { Controller, Get, Param, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { McpResources, METADATA_PATH } from '../customers/mcp-resources';
import { Registry } from '../registry/registry';
import { CACHING } from './caching';

/** Tells an MCP client where its user signs in. It needs no key. */
@Controller(METADATA_PATH)
export class ResourceMetadataController {
  constructor(
    private readonly registry: Registry,
    private readonly resources: McpResources,
  ) {}

  /**
   * The path is the MCP server's. It has the public URL's prefix if a client has derived it by RFC 9728, and has none if
   * the client follows the challenge.
   */
  @Get('*')
  async metadata(@Param('*') path: string | undefined, @Res() reply: FastifyReply) {
    const [, prefix, id = ''] = /^(.*)\/mcp\/(\d+)\/?$/.exec(`/${path}`) ?? [];
    const isOurs = prefix === '' || prefix === decodeURI(this.resources.prefix);
    const metadata = await this.resources.metadataOf(await this.registry.toolbox(isOurs ? id : ''));
    if (!metadata) {
      const advice =
        'This MCP server takes only Auth Keys. For sign-in, its workflow must list a registered issuer under users.issuers, and leave users.direct on.';
      throw new ProtocolError('agent-not-found', advice);
    }
    await reply.headers({ 'cache-control': CACHING, vary: 'Origin' }).send(metadata);
  }
}
