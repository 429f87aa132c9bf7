import { Readable } from 'node:stream';
import {
  AbortMultipartUploadCommand,
  DeleteObjectCommand,
  GetObjectCommand,
  ListMultipartUploadsCommand,
  ListObjectsV2Command,
  paginateListObjectsV2,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import { agentsFor, type Routes } from '@moim/service';
import { validate as isUuid } from 'uuid';
import type { BlobStore, ByteRange } from './store';

/** S3's limit for an object that is sent in one request. */
const MOST_IN_ONE_REQUEST = 5 * 1000 ** 3;

const ignore = () => undefined;

interface S3Options {
  bucket: string;
  prefix: string;
  endpoint: string | undefined;
  routes: Routes;
  /** A connection is silent for as long as the client at the transfer's other end is. */
  silenceMs: number;
}

/** Any S3-compatible service. Credentials and region come from the AWS SDK's usual sources. */
export class S3Store implements BlobStore {
  private readonly client: S3Client;

  constructor(private readonly options: S3Options) {
    const { endpoint, routes, silenceMs } = options;
    this.client = new S3Client({
      endpoint,
      forcePathStyle: endpoint !== undefined,
      region: process.env.AWS_REGION?.length ? process.env.AWS_REGION : 'us-east-1',
      // Many compatible services do not take the trailing checksums that the SDK would add to a stream.
      requestChecksumCalculation: 'WHEN_REQUIRED',
      responseChecksumValidation: 'WHEN_REQUIRED',
      requestHandler: {
        connectionTimeout: 5000,
        socketTimeout: silenceMs,
        ...agentsFor(routes, { keepAlive: true, maxSockets: Infinity }),
      },
      // It would write plain text among the service's JSON lines.
      logger: { debug: ignore, info: ignore, warn: ignore, error: ignore },
    });
  }

  /** An upload in parts holds each part in memory, so that is only for content that cannot go in one request. */
  async write(id: string, content: AsyncIterable<Buffer>, size: number | undefined): Promise<void> {
    const body = Readable.from(content, { objectMode: false });
    const params = { ...this.placeOf(id), Body: body };
    if (size === undefined || size > MOST_IN_ONE_REQUEST) {
      await new Upload({ client: this.client, params, queueSize: 1 }).done();
      return;
    }
    // The SDK would wait for the rest of a body that has failed.
    const broken = new AbortController();
    body.on('error', () => broken.abort());
    await this.client.send(new PutObjectCommand({ ...params, ContentLength: size }), {
      abortSignal: broken.signal,
    });
  }

  async *read(id: string, { start, end }: ByteRange): AsyncGenerator<Buffer> {
    const { Body } = await this.client.send(
      new GetObjectCommand({ ...this.placeOf(id), Range: `bytes=${start}-${end}` }),
    );
    yield* Body as AsyncIterable<Buffer>;
  }

  async delete(id: string): Promise<void> {
    const place = this.placeOf(id);
    const { Uploads = [] } = await this.client.send(
      new ListMultipartUploadsCommand({ Bucket: place.Bucket, Prefix: place.Key }),
    );
    for (const { UploadId } of Uploads)
      await this.client.send(new AbortMultipartUploadCommand({ ...place, UploadId }));
    await this.client.send(new DeleteObjectCommand(place));
  }

  /** Objects that Moim cannot have written are left out. */
  async *list(): AsyncGenerator<string[]> {
    const { bucket: Bucket, prefix: Prefix } = this.options;
    for await (const { Contents = [] } of paginateListObjectsV2({ client: this.client }, { Bucket, Prefix }))
      yield Contents.map(({ Key = '' }) => Key.slice(Prefix.length)).filter((id) => isUuid(id));
  }

  ping(): Promise<unknown> {
    const { bucket: Bucket, prefix: Prefix } = this.options;
    return this.client.send(new ListObjectsV2Command({ Bucket, Prefix, MaxKeys: 1 }));
  }

  private placeOf(id: string) {
    return { Bucket: this.options.bucket, Key: this.options.prefix + id };
  }
}
