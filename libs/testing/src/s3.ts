/** A real S3 service on loopback: SeaweedFS. */
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  CreateBucketCommand,
  DeleteObjectCommand,
  ListMultipartUploadsCommand,
  ListObjectsV2Command,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import { freePort } from './free-port';
import { present } from './present';
import { until } from './until';

const CREDENTIALS = { accessKeyId: 'moim-test', secretAccessKey: 'the-secret-of-the-store' };
const [Bucket, PREFIX] = ['moim', 'blobs/'];

export class SeaweedS3 {
  private readonly folder = mkdtempSync(join(tmpdir(), 'moim-test-'));
  private flags: string[] = [];
  private endpoint = '';
  private process: ChildProcess | undefined;
  private client: S3Client | undefined;

  /** The settings of a platform that uses it. */
  get env(): Record<string, string> {
    return {
      MOIM_S3_URL: `s3://${Bucket}/${PREFIX}`,
      MOIM_S3_ENDPOINT: this.endpoint,
      AWS_ACCESS_KEY_ID: CREDENTIALS.accessKeyId,
      AWS_SECRET_ACCESS_KEY: CREDENTIALS.secretAccessKey,
    };
  }

  get pid(): number {
    return present(this.process?.pid, 'a SeaweedFS that runs');
  }

  /** After `stop`, it comes back at the same address with the same objects. */
  async start(): Promise<void> {
    const isNew = this.client === undefined;
    if (isNew) await this.configure();
    const weed = present(process.env.MOIM_TEST_SEAWEEDFS, 'SeaweedFS, which the launcher provides');
    this.process = spawn(weed, [`-logdir=${this.folder}`, 'server', ...this.flags], {
      cwd: this.folder,
      // It would make seven volumes at the first write, and in its first seconds later writes time out behind that.
      env: { WEED_MASTER_VOLUME_GROWTH_COPY_1: '1' },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    let [printed, failure] = ['', ''];
    this.process.stderr?.on('data', (text) => (printed = (printed + String(text)).slice(-2000)));
    const succeeds = async (work: () => Promise<unknown>) => {
      const attempt = () =>
        work().then(
          () => true,
          // An attempt whose answer was lost may have made the bucket.
          (error: unknown) => (failure = String(error)).startsWith('BucketAlready'),
        );
      await until(attempt, 90_000).catch(() => {
        throw new Error(`SeaweedFS has not started: ${failure}\n${printed}`);
      });
    };
    if (isNew) await succeeds(() => this.s3.send(new CreateBucketCommand({ Bucket })));
    await succeeds(() =>
      this.s3.send(new PutObjectCommand({ Bucket, Key: 'ready', Body: 'x'.repeat(10_000) })),
    );
  }

  async stop(): Promise<void> {
    const running = this.process;
    this.process = undefined;
    if (running?.kill('SIGKILL')) await once(running, 'exit');
  }

  async dispose(): Promise<void> {
    await this.stop();
    this.client?.destroy();
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** The names of the platform's objects, and of its unfinished uploads. */
  async list(): Promise<string[]> {
    const { Contents = [] } = await this.s3.send(new ListObjectsV2Command({ Bucket, Prefix: PREFIX }));
    const { Uploads = [] } = await this.s3.send(new ListMultipartUploadsCommand({ Bucket }));
    return [...Contents, ...Uploads].map(({ Key = '' }) => Key.slice(PREFIX.length));
  }

  async put(name: string): Promise<void> {
    await this.s3.send(new PutObjectCommand({ Bucket, Key: PREFIX + name, Body: 'stray' }));
  }

  async delete(name: string): Promise<void> {
    await this.s3.send(new DeleteObjectCommand({ Bucket, Key: PREFIX + name }));
  }

  private get s3(): S3Client {
    return present(this.client, 'a SeaweedFS that has been started');
  }

  private async configure(): Promise<void> {
    const credentials = [{ accessKey: CREDENTIALS.accessKeyId, secretKey: CREDENTIALS.secretAccessKey }];
    const identities = [{ name: 'moim', credentials, actions: ['Admin', 'Read', 'Write', 'List'] }];
    writeFileSync(join(this.folder, 's3.json'), JSON.stringify({ identities }));
    this.flags = [
      ...['-ip=127.0.0.1', '-ip.bind=127.0.0.1', '-dir=.', '-s3', '-s3.config=s3.json', '-s3.port.iceberg=0'],
      ...['-master.telemetry=false', '-master.volumeSizeLimitMB=1024', '-volume.max=100'],
    ];
    for (const part of ['master', 'volume', 'filer', 's3']) {
      const port = await freePort();
      this.flags.push(`-${part}.port=${port}`, `-${part}.port.grpc=${await freePort()}`);
      this.endpoint = `http://127.0.0.1:${port}`;
    }
    const { endpoint } = this;
    this.client = new S3Client({
      endpoint,
      forcePathStyle: true,
      region: 'us-east-1',
      credentials: CREDENTIALS,
    });
  }
}
