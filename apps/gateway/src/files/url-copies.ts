import { ContentError, Transfers } from '@moim/blobs';
import { Database } from '@moim/database';
import { readStorageUse } from '@moim/registry';
import { describeFailure, Outbound, SETTINGS } from '@moim/service';
import { fileFactsOf, Files, findCopy, readTaskAt, type StoredFile, uuidOf } from '@moim/tasks';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { GatewaySettings } from '../settings';
import { charge, checkRoom } from './room';

const unfetched = (why: string) =>
  new ContentError('invalid', `The file's URL could not be fetched: ${why}.`);

async function* withOwnErrors(body: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  try {
    yield* body;
  } catch (error) {
    throw unfetched(describeFailure(error));
  }
}

/** Fetches a URL that a caller has sent, through the outbound guard. The task keeps the copy, so a replay reads the same bytes. */
@Injectable()
export class UrlCopies implements OnApplicationShutdown {
  private readonly outbound: Outbound;

  constructor(
    @Inject(SETTINGS) settings: GatewaySettings,
    private readonly database: Database,
    private readonly files: Files,
    private readonly transfers: Transfers,
  ) {
    this.outbound = new Outbound(settings);
  }

  /** It stops when the step that waits for `reply` gives up. */
  async copy(taskId: string, url: string, reply: FastifyReply): Promise<StoredFile> {
    const source = uuidOf(taskId, url);
    const known = await findCopy(this.database.queries, source);
    if (known) return known;
    const [part, holder] = [await this.partWith(taskId, url), await this.files.holderOf(taskId)];
    this.transfers.admit(reply, holder.tenantId);

    const left = new AbortController();
    if (reply.raw.destroyed) left.abort();
    reply.raw.once('close', () => left.abort());
    const request = {
      method: 'GET',
      headers: { 'user-agent': 'Moim' },
      credentials: {},
      signal: left.signal,
    } as const;
    const { statusCode, headers, body } = await this.outbound
      .request(url, request)
      .catch((error: unknown) => {
        throw unfetched(describeFailure(error));
      });
    try {
      if (statusCode !== 200) throw unfetched(`it answered with HTTP status ${statusCode}`);
      if ((headers['content-encoding'] ?? 'identity') !== 'identity')
        throw unfetched('its answer is compressed');
      const length = headers['content-length'];
      const content = { bytes: withOwnErrors(body), size: length === undefined ? undefined : Number(length) };
      checkRoom(await readStorageUse(this.database.queries, holder.tenantId), content);
      const facts = fileFactsOf(part.filename, part.mediaType ?? String(headers['content-type']));
      return await this.files.save(holder, { ...facts, source }, content, charge);
    } finally {
      body.on('error', () => undefined).destroy();
    }
  }

  onApplicationShutdown(): Promise<void> {
    return this.outbound.close();
  }

  /** Otherwise the gateway would be a way around the sandbox's network policy. */
  private async partWith(taskId: string, url: string) {
    const { task } = await readTaskAt(this.database, { taskId });
    const part = task.history
      .flatMap(({ role, parts }) => (role === 'ROLE_USER' ? parts : []))
      .find((each) => 'url' in each && each.url === url);
    if (!part) throw unfetched("Moim fetches only a URL that the task's caller has sent");
    if (!/^https?:$/.test(URL.parse(url)?.protocol ?? '')) throw unfetched('it is not an http or https URL');
    return part;
  }
}
