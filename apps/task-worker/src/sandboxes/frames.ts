/** The framing of the sandbox connection: two lengths, a JSON header, and a body. */

export interface Frame {
  header: unknown;
  body: Buffer;
}

const PREFIX = 8;
const MOST_HEADER_BYTES = 1024 * 1024;

export function encodeFrame(header: object, body = ''): Buffer {
  const head = JSON.stringify(header);
  const [headLength, bodyLength] = [Buffer.byteLength(head), Buffer.byteLength(body)];
  const frame = Buffer.allocUnsafe(PREFIX + headLength + bodyLength);
  frame.writeUInt32BE(headLength, 0);
  frame.writeUInt32BE(bodyLength, 4);
  frame.write(head, PREFIX);
  frame.write(body, PREFIX + headLength);
  return frame;
}

/** Cuts a stream of bytes into frames, and throws at anything that is not one. */
export class FrameDecoder {
  private chunks: Buffer[] = [];
  private buffered = 0;
  private needed = PREFIX;

  constructor(public limit: number) {}

  *feed(chunk: Buffer): Generator<Frame> {
    this.chunks.push(chunk);
    this.buffered += chunk.length;
    if (this.buffered < this.needed) return;

    let rest = this.chunks.length === 1 ? chunk : Buffer.concat(this.chunks);
    for (this.needed = PREFIX; rest.length >= PREFIX; this.needed = PREFIX) {
      const bodyStart = PREFIX + rest.readUInt32BE(0);
      this.needed = bodyStart + rest.readUInt32BE(4);
      if (this.needed - PREFIX > this.limit || bodyStart > MOST_HEADER_BYTES)
        throw new RangeError('A frame is larger than its limit.');
      if (rest.length < this.needed) break;
      yield {
        header: JSON.parse(rest.toString('utf8', PREFIX, bodyStart)),
        body: rest.subarray(bodyStart, this.needed),
      };
      rest = rest.subarray(this.needed);
    }
    this.chunks = rest.length > 0 ? [rest] : [];
    this.buffered = rest.length;
  }
}
