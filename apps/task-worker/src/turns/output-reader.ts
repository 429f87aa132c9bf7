import { firstFault, parseJson, ProtocolError, RESPONSE_MARK, responseOf } from '@moim/protocol';
import { formatSize } from '@moim/service';
import {
  canceled,
  type Claim,
  type MemoryPatch,
  type StatusEvent,
  type TaskEvent,
  type TurnInput,
} from '@moim/tasks';
import type { WorkerSettings } from '../settings';
import { type Ending, invalidOutput, lost, stepFailed, timedOut } from './endings';
import { type DraftArtifact, type EndOutput, type Output, outputSchema } from './output-schema';

export interface Reading {
  events: TaskEvent[];
  ending?: Ending;
  /** For telemetry, which checks them itself. */
  timings?: unknown;
}

type Limits = Pick<
  WorkerSettings,
  'MOIM_MAX_OUTPUT_SIZE' | 'MOIM_MAX_MEMORY_SIZE' | 'MOIM_MAX_JSON_DEPTH' | 'MOIM_MAX_PARTS'
>;

/** What an output costs besides its bytes, as the runner counts it. */
const OVERHEAD = 256;

const refuse = (why: string): Reading => ({ events: [], ending: invalidOutput(why) });
const entrySize = (key: string, value: string) => Buffer.byteLength(key) + Buffer.byteLength(value);

/** Checks a turn's outputs and turns them into events. The runner keeps the same limits, but is not trusted to. */
export class OutputReader {
  private readonly turn: number;
  private readonly conversationId: string;
  private readonly memorySizes: Map<string, number>;
  private spent: number;

  constructor(
    private readonly limits: Limits,
    private readonly claim: Pick<Claim, 'outputBytes' | 'failures'>,
    input: Pick<TurnInput, 'turn' | 'conversationId' | 'memory'>,
    private readonly timeoutMs: number,
  ) {
    this.turn = input.turn;
    this.conversationId = input.conversationId;
    this.memorySizes = new Map(
      Object.entries(input.memory).map(([key, value]) => [key, entrySize(key, value)]),
    );
    this.spent = claim.outputBytes;
  }

  read(body: Buffer): Reading {
    const { MOIM_MAX_OUTPUT_SIZE, MOIM_MAX_MEMORY_SIZE, MOIM_MAX_JSON_DEPTH, MOIM_MAX_PARTS } = this.limits;
    this.spent += body.length + OVERHEAD;
    // An honest runner's last output repeats the streamed text, and carries the memory.
    if (this.spent > 2 * MOIM_MAX_OUTPUT_SIZE + 8 * MOIM_MAX_MEMORY_SIZE) {
      return refuse(`The turn's output is larger than the limit of ${formatSize(MOIM_MAX_OUTPUT_SIZE)}.`);
    }
    try {
      const parsed = outputSchema(MOIM_MAX_PARTS).safeParse(parseJson(body, MOIM_MAX_JSON_DEPTH));
      if (parsed.success) return this.translate(parsed.data);
      const { field, problem } = firstFault(parsed.error);
      return refuse(`The step's output is not valid at ${field}: ${problem}.`);
    } catch (error) {
      if (error instanceof ProtocolError) return refuse(`The step's output is not valid. ${error.message}`);
      throw error;
    }
  }

  private translate(output: Output): Reading {
    switch (output.kind) {
      case 'chunk':
        return { events: [this.response(output.text, !output.first, false)] };
      case 'progress':
        return { events: [{ kind: 'status', state: 'working', text: output.text }] };
      case 'artifact':
        return { events: [this.artifact(output.artifact)] };
      case 'end':
        return { ...this.end(output), timings: output.timings };
    }
  }

  private end(output: EndOutput): Reading {
    if (output.outcome === 'declined') return { events: [], ending: 'declined' };
    const patch = output.outcome === 'timeout' ? {} : (output.memory ?? {});
    if (!this.fitsMemory(patch)) {
      return refuse(`memory is larger than the limit of ${formatSize(this.limits.MOIM_MAX_MEMORY_SIZE)}.`);
    }
    const memory =
      Object.keys(patch).length > 0
        ? { conversationId: this.conversationId, patch, limitBytes: this.limits.MOIM_MAX_MEMORY_SIZE }
        : undefined;
    const events = output.outcome === 'result' ? this.lastArtifacts(output) : [];
    return { events, ending: { ...this.verdict(output), memory } };
  }

  private verdict(output: EndOutput): { status: StatusEvent; retryable?: boolean } {
    switch (output.outcome) {
      case 'result': {
        const { state, text, reply } = output;
        if (state === 'failed') return { status: stepFailed(text ?? 'The step reported a failure.') };
        const bare = (reply && state === 'completed' && this.turn === 1) || undefined;
        return { status: { kind: 'status', state, text: text ?? undefined, reply: bare } };
      }
      case 'error':
        if (output.cause === 'invalid-output') return invalidOutput(output.message);
        return { status: stepFailed(output.message), retryable: true };
      case 'canceled':
        return { status: canceled(output.started || this.claim.failures > 0) };
      case 'lost':
        return lost(output.message);
      default:
        return timedOut(this.timeoutMs);
    }
  }

  private lastArtifacts(result: Extract<EndOutput, { outcome: 'result' }>): TaskEvent[] {
    const others = result.a2a_artifacts.map((draft) => this.artifact(draft));
    if (result.streamed) return [this.response('', true, true), ...others];
    if (result.state !== 'completed' || result.text === null) return others;
    return [this.response(result.text, false, true), ...others];
  }

  /** A task has one response, which a later turn or attempt replaces. */
  private response(text: string, append: boolean, lastChunk: boolean): TaskEvent {
    return { kind: 'artifact', artifact: responseOf(text), append, lastChunk };
  }

  /** An artifact is whole unless the step says `append` or `lastChunk`. */
  private artifact({ append, lastChunk, ...artifact }: DraftArtifact): TaskEvent {
    // An external agent's answer that a step passes on is not this task's.
    if (artifact.metadata?.[RESPONSE_MARK])
      artifact.metadata = { ...artifact.metadata, [RESPONSE_MARK]: undefined };
    return {
      kind: 'artifact',
      artifact,
      append: append ?? false,
      lastChunk: lastChunk ?? append === undefined,
    };
  }

  /** Concurrent turns can merge past the limit. Removing keys is always allowed, so there is a way back. */
  private fitsMemory(patch: MemoryPatch): boolean {
    for (const [key, value] of Object.entries(patch))
      this.memorySizes.set(key, value === null ? 0 : entrySize(key, value));
    const total = this.memorySizes.values().reduce((sum, size) => sum + size, 0);
    return total <= this.limits.MOIM_MAX_MEMORY_SIZE || Object.values(patch).every((value) => value === null);
  }
}
