import { createHmac, randomBytes } from 'node:crypto';
import { connect, type NetConnectOpts, type Socket } from 'node:net';
import { isSameSecret, logRetried } from '@moim/service';
import { encodeFrame, type Frame, FrameDecoder } from './frames';
import { challengeSchema, type Command, PROTOCOL_VERSION, type Report, reportSchema } from './messages';

const HANDSHAKE_BYTES = 4096;

/** What a deployment's sandboxes and the workers prove to each other. It is of no use anywhere else. */
export const credentialOf = (sandboxKey: string, deploymentId: string): string =>
  createHmac('sha256', sandboxKey).update(deploymentId).digest('hex');

export interface ConnectionOptions {
  address: NetConnectOpts;
  credential: string;
  maxFrameBytes: number;
  /** Called once both sides have proved the credential. Nothing may be sent before. */
  onOpen(): void;
  /** If it throws, the connection is closed. */
  onReport(report: Report, body: Buffer): void;
  onClose(): void;
}

class HandshakeError extends Error {
  constructor(readonly code: 'wrong-credential' | 'other-version') {
    super(code);
  }
}

/** One multiplexed connection to a runner. Addresses get reused, so it trusts only the credential. */
export class Connection {
  private readonly socket: Socket;
  private readonly decoder = new FrameDecoder(HANDSHAKE_BYTES);
  private readonly nonce = randomBytes(16).toString('hex');
  private proven = false;

  constructor(private readonly options: ConnectionOptions) {
    this.socket = connect(options.address)
      .setNoDelay()
      .on('data', (chunk: Buffer) => this.receive(chunk))
      // `close` follows, and a sandbox that is starting or gone is no news.
      .on('error', () => undefined)
      .on('close', () => options.onClose());
    this.write({ type: 'hello', version: PROTOCOL_VERSION, nonce: this.nonce });
  }

  send(command: Command, body?: string): void {
    if (this.proven) this.write(command, body);
  }

  get unsentBytes(): number {
    return this.socket.writableLength;
  }

  setReading(reading: boolean): void {
    if (reading) this.socket.resume();
    else this.socket.pause();
  }

  close(): void {
    this.socket.destroy();
  }

  /** Frames written in one tick share one system call. */
  private write(header: object, body?: string): void {
    if (this.socket.writableCorked === 0) {
      this.socket.cork();
      process.nextTick(() => this.socket.uncork());
    }
    this.socket.write(encodeFrame(header, body));
  }

  private receive(chunk: Buffer): void {
    try {
      for (const frame of this.decoder.feed(chunk)) {
        if (this.proven) this.options.onReport(reportSchema.parse(frame.header), frame.body);
        else this.answerChallenge(frame);
      }
    } catch (error) {
      logRetried("reading a sandbox's connection")(error);
      this.close();
    }
  }

  private answerChallenge({ header }: Frame): void {
    const { version, nonce, proof } = challengeSchema.parse(header);
    if (!isSameSecret(proof, this.proof('runner', this.nonce))) throw new HandshakeError('wrong-credential');
    if (version !== PROTOCOL_VERSION) throw new HandshakeError('other-version');
    this.write({ type: 'proof', proof: this.proof('worker', nonce) });
    this.proven = true;
    this.decoder.limit = this.options.maxFrameBytes;
    this.options.onOpen();
  }

  private proof(role: 'runner' | 'worker', nonce: string): string {
    return createHmac('sha256', this.options.credential).update(`${role} ${nonce}`).digest('hex');
  }
}
