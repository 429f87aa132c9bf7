import { Readable } from 'node:stream';
import { isJsonObject, ProtocolError } from '@moim/protocol';
import type { Card, Toolbox } from '@moim/registry';
import { formatSize, headerOf, streamsBody } from '@moim/service';
import { SMALL_BYTES } from '@moim/tasks';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { AccessCheck } from '../access/access-check';
import { McpAccess } from '../access/mcp-access';
import { Registry } from '../registry/registry';
import { MemoryBudget } from './memory-budget';

/** A call was refused before its route had seen it. The cause is the refusal. */
export class BodyRefused extends Error {}

/** Reads a large HTTP body only for someone who has a key, and only while there is room for it. */
@Injectable()
export class LargeBodies implements OnModuleInit {
  constructor(
    private readonly host: HttpAdapterHost,
    private readonly registry: Registry,
    private readonly accessCheck: AccessCheck,
    private readonly mcpAccess: McpAccess,
    private readonly budget: MemoryBudget,
  ) {}

  onModuleInit(): void {
    const server = this.host.httpAdapter.getInstance<FastifyInstance>();
    server.addHook('preParsing', (request, reply, body, done) => {
      if (streamsBody(request)) return done(null, body);
      const declared = Number(headerOf(request, 'content-length') ?? 0);
      if (declared <= SMALL_BYTES && !headerOf(request, 'transfer-encoding')) return done(null, body);
      const watched = Readable.from(this.read(request, reply, declared), { objectMode: false });
      // Fastify hears of an error only while it reads, and one that nobody hears would end the process.
      watched.on('error', () => undefined);
      done(null, watched);
    });
  }

  private async *read(
    request: FastifyRequest,
    reply: FastifyReply,
    declared: number,
  ): AsyncGenerator<Buffer, void, void> {
    const { raw } = request;
    let [received, workflowId]: [number, number?] = [0];
    const makeRoom = async () => {
      const bytes = Math.max(declared, received);
      if (bytes <= SMALL_BYTES) return;
      workflowId ??= await this.admit(request, reply);
      this.budget.take(reply.raw, workflowId, bytes);
    };
    try {
      await makeRoom();
      for await (const chunk of raw.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
        received += chunk.length;
        // Fastify refuses it at this chunk.
        if (received > request.routeOptions.bodyLimit) return yield chunk;
        await makeRoom();
        yield chunk;
      }
    } catch (cause) {
      throw raw.errored ?? new BodyRefused(undefined, { cause });
    } finally {
      // The rest is thrown away, so that a client which is still sending gets to read the answer.
      raw.resume();
    }
  }

  private async admit(request: FastifyRequest, reply: FastifyReply): Promise<number> {
    const { card, workflow, callbackToken } = isJsonObject(request.params) ? request.params : {};
    if (callbackToken !== undefined)
      throw new ProtocolError(
        'too-large',
        `A callback's body is larger than the limit of ${formatSize(SMALL_BYTES)}.`,
      );
    const credentials = this.accessCheck.credentialsOf((name) => headerOf(request, name));
    const identify = async (callee: Card | Toolbox) => {
      await this.accessCheck.identify(callee, credentials, () => request.ip);
      return callee.workflowId;
    };
    if (typeof workflow !== 'string') return identify(await this.registry.card(String(card)));
    const toolbox = await this.registry.toolbox(workflow);
    return this.mcpAccess.around(toolbox, reply, () => identify(toolbox));
  }
}
