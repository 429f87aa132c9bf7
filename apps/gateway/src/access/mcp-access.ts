import { ProtocolError } from '@moim/protocol';
import type { Toolbox } from '@moim/registry';
import { headerOf } from '@moim/service';
import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { McpResources } from '../customers/mcp-resources';
import { Origins } from './origins';

/** What MCP adds to the access check: `Origin` is checked first, and a 401 says where to sign in. */
@Injectable()
export class McpAccess {
  constructor(
    private readonly origins: Origins,
    private readonly resources: McpResources,
  ) {}

  async around<T>(toolbox: Toolbox, reply: FastifyReply, accessCheck: () => Promise<T>): Promise<T> {
    this.origins.checkForMcp(toolbox, headerOf(reply.request, 'origin'));
    try {
      return await accessCheck();
    } catch (error) {
      if (error instanceof ProtocolError && error.kind === 'unauthenticated')
        await this.resources.challenge(toolbox, error, reply);
      throw error;
    }
  }
}
