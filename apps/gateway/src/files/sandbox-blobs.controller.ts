import { type Blob, Blobs, findBlob, Transfers } from '@moim/blobs';
import { Database } from '@moim/database';
import { ProtocolError } from '@moim/protocol';
import { addEnvironment, blobTicketOf, findEnvironment, readEnvironmentPass } from '@moim/registry';
import { bearerOf, Passes, SETTINGS, STREAMS_BODY } from '@moim/service';
import { Controller, Get, Inject, Injectable, Put, Res } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import type { FastifyReply } from 'fastify';
import type { GatewaySettings } from '../settings';

const TICKET_MS = 10 * 60_000;

const noPass = () => new ProtocolError('unauthenticated', 'The pass is missing or has expired.');

/** A count of its own, so that callers' slow transfers cannot keep a sandbox from starting. */
@Injectable()
export class SandboxTransfers extends Transfers {}

/** What a starting sandbox needs of the blob store. It has a pass from its keeper for each thing, and no credential of the store. */
@Controller('sandbox')
export class SandboxBlobsController {
  constructor(
    @Inject(SETTINGS) private readonly settings: GatewaySettings,
    private readonly database: Database,
    private readonly passes: Passes,
    private readonly blobs: Blobs,
    private readonly transfers: SandboxTransfers,
  ) {}

  @Get('blob')
  async read(@Res() reply: FastifyReply): Promise<void> {
    const id = this.passes.read('blob', bearerOf(reply.request) ?? '');
    if (id === undefined) throw noPass();
    const blob = await findBlob(this.database.queries, id);
    if (!blob) throw new ProtocolError('task-not-found', 'The blob has been deleted.');
    await this.transfers.send(reply, blob, { name: id, mediaType: 'application/octet-stream' });
  }

  /** The first to be stored stays, and every sandbox is answered with that one. */
  @Put('environment')
  @RouteConfig(STREAMS_BODY)
  async storeEnvironment(@Res() reply: FastifyReply): Promise<void> {
    const place = readEnvironmentPass(this.passes, bearerOf(reply.request) ?? '');
    if (!place) throw noPass();
    const known = await findEnvironment(this.database.queries, place);
    const terms = { tenantId: place.tenantId, mostBytes: this.settings.MOIM_MAX_ENVIRONMENT_SIZE, keepMs: 0 };
    const stored: Blob =
      known?.platform === place.platform
        ? known
        : await this.blobs.put(this.transfers.receive(reply, place.tenantId), terms, (transaction, blob) =>
            addEnvironment(transaction, place, blob),
          );
    await reply.send(blobTicketOf(this.passes, stored, TICKET_MS));
  }
}
