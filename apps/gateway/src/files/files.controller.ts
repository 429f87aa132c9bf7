import { Transfers } from '@moim/blobs';
import { Database } from '@moim/database';
import { parseJson, ProtocolError } from '@moim/protocol';
import { readStorageUse } from '@moim/registry';
import { bytesOf, contentTypeOf, headerOf, SETTINGS, STREAMS_BODY } from '@moim/service';
import { factsOfUpload, Files } from '@moim/tasks';
import { Controller, Get, Inject, Param, Post, Query, Req, Res } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { AccessCheck } from '../access/access-check';
import { stepTaskIdOf } from '../access/principal';
import { Cors } from '../bindings/cors';
import { Registry } from '../registry/registry';
import type { GatewaySettings } from '../settings';
import { FileAccess } from './file-access';
import { charge, checkRoom } from './room';
import { UrlCopies } from './url-copies';

const copySchema = z.object({ url: z.string() });

/** The files of tasks. Each upload is answered with a part that a message or an artifact can carry. */
@Controller()
export class FilesController {
  constructor(
    @Inject(SETTINGS) private readonly settings: GatewaySettings,
    private readonly database: Database,
    private readonly registry: Registry,
    private readonly accessCheck: AccessCheck,
    private readonly fileAccess: FileAccess,
    private readonly files: Files,
    private readonly urlCopies: UrlCopies,
    private readonly transfers: Transfers,
    private readonly cors: Cors,
  ) {}

  @Post('a2a/:card/files')
  @RouteConfig(STREAMS_BODY)
  async upload(@Param('card') cardId: string, @Query('name') name: unknown, @Res() reply: FastifyReply) {
    const { request } = reply;
    const card = await this.registry.card(cardId);
    const { scope } = await this.accessCheck.admit(card, this.credentialsOf(request), () => request.ip);
    const facts = factsOfUpload(name, contentTypeOf(request));
    const content = this.transfers.receive(reply, card.tenantId);
    checkRoom(card, content);
    await reply.code(201).send(this.files.partOf(await this.files.upload(scope, facts, content, charge)));
  }

  @Get('files/:id')
  async download(@Param('id') id: string, @Query('pass') pass: unknown, @Res() reply: FastifyReply) {
    const { request } = reply;
    const credentials = this.credentialsOf(request);
    const { file, workflowId } = await this.fileAccess.open(id, pass, credentials, () => request.ip);
    if (workflowId !== undefined) await this.cors.shareAnswerOf(workflowId, reply);
    await this.transfers.send(reply, file, file);
  }

  /** For `moim.save_file`. */
  @Post('files')
  @RouteConfig(STREAMS_BODY)
  async save(@Query('name') name: unknown, @Res() reply: FastifyReply) {
    const holder = await this.files.holderOf(this.taskOf(reply.request));
    const facts = factsOfUpload(name, contentTypeOf(reply.request));
    const content = this.transfers.receive(reply, holder.tenantId);
    checkRoom(await readStorageUse(this.database.queries, holder.tenantId), content);
    await reply.code(201).send(this.files.partOf(await this.files.save(holder, facts, content, charge)));
  }

  /** For a step that reads a file which its caller has named by another server's URL. */
  @Post('files/copies')
  async copy(@Req() request: FastifyRequest, @Res() reply: FastifyReply) {
    const taskId = this.taskOf(request);
    const { url = '' } =
      copySchema.safeParse(parseJson(bytesOf(request), this.settings.MOIM_MAX_JSON_DEPTH)).data ?? {};
    await reply.code(201).send(this.files.partOf(await this.urlCopies.copy(taskId, url, reply)));
  }

  private credentialsOf(request: FastifyRequest) {
    return this.accessCheck.credentialsOf((name) => headerOf(request, name));
  }

  private taskOf(request: FastifyRequest): string {
    const taskId = stepTaskIdOf(this.credentialsOf(request));
    if (taskId !== undefined) return taskId;
    const advice = 'This route is for a running step. A caller uploads to /a2a/<card id>/files.';
    throw new ProtocolError('unauthenticated', advice);
  }
}
