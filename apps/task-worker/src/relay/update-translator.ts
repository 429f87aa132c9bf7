import { isDeepStrictEqual } from 'node:util';
import {
  type Artifact,
  type ArtifactChunk,
  isInterrupted,
  isResponse,
  isSettled,
  isSpoken,
  isThought,
  joinParts,
  parseExactJson,
  type Part,
  type RemoteMessage,
  type RemoteStatus,
  type RemoteUpdate,
  type Repeat,
  spokenTextOf,
  textOf,
  RESPONSE_ID,
  RESPONSE_MARK,
  responseOf,
} from '@moim/protocol';
import {
  canceled,
  type RemoteTask,
  RESPONSE_WITHDRAWN,
  type StatusEvent,
  type TaskEvent,
  type TaskRecord,
} from '@moim/tasks';
import { hasContent, joinReports, wordsOf } from './agent-words';
import { RemoteError } from './remote-agent';

export interface Translation {
  events: TaskEvent[];
  /** Set when the turn has ended. */
  status?: StatusEvent;
}

const MOST_ARTIFACTS = 1024;

/** As PostgreSQL would give them back: without the fields that are undefined. */
const plain = (parts: Part[]) => parseExactJson(JSON.stringify(parts)) as Part[];

/**
 * An agent that has been given its answer may go on showing its question for a while, and some take the question's
 * message out of the status as they move it to the history.
 */
function isStillAt(question: RemoteTask['question'], { state, message, timestamp }: RemoteStatus): boolean {
  if (!question || !isInterrupted(state)) return false;
  const isLater = timestamp && question.timestamp && Date.parse(timestamp) !== Date.parse(question.timestamp);
  return !isLater && (!message || message.messageId === question.messageId);
}

/** What is to be added to a streamed text that was cut off. Undefined unless `whole` is just that text, continued. */
function restOf(whole: Part[], known: Part[]): Part[] | undefined {
  const [text, begun] = [textOf(whole), textOf(known)];
  const isContinued =
    isDeepStrictEqual([whole, known], [[{ text }], [{ text: begun }]]) && text.startsWith(begun);
  return isContinued ? [{ text: text.slice(begun.length) }] : undefined;
}

/** Turns what an external agent says during one turn into the events of the task here. */
export class UpdateTranslator {
  /** The agent has shown that it is no longer at the question that this turn answers. */
  hasMovedOn: boolean;
  private hasTask = false;
  private readonly touched = new Set<string>();
  private responseId: string | undefined;
  /** The artifacts whose latest event was both their first and their last chunk. */
  private readonly sentWhole = new Set<string>();
  /** The messages of its `working` statuses. */
  private readonly reports: Part[][] = [];
  private latestReport: RemoteMessage | undefined;
  /** The same, from the task's history, which also has those that came between two polls. */
  private history: Part[][] | undefined;

  constructor(
    private readonly record: TaskRecord,
    private readonly turn: number,
    private answered: RemoteTask['question'],
    /** Another worker has followed this turn before, so it is not known which artifacts are the turn's own. */
    private readonly isTakenOver: boolean,
  ) {
    this.hasMovedOn = answered === undefined;
  }

  /** For an answer that the agent has made a new task of. */
  beginAnew(): void {
    this.answered = undefined;
    this.hasMovedOn = true;
  }

  /** Of a task that is polled, artifacts are taken only at the end: each time anew, they would be quadratic. */
  read(update: RemoteUpdate, isPolled: boolean): Translation {
    this.hasTask ||= update.kind !== 'message';
    if (this.repeatsQuestion(update)) return { events: [] };
    if ('status' in update) this.hasMovedOn = true;
    switch (update.kind) {
      case 'message':
        // Beside a task, only the task's state says how things went.
        return this.follow({ state: this.hasTask ? 'working' : 'completed', message: update }, [], false);
      case 'artifact':
        return { events: [this.add(update)] };
      case 'status':
        return this.follow(update.status, [], false);
      case 'task':
        if (isSettled(update.status.state)) this.history = this.ownPartOf(update.history);
        return this.follow(
          update.status,
          isPolled && !isSettled(update.status.state) ? [] : this.catchUp(update.artifacts),
          true,
        );
    }
  }

  /** It would end the turn with no message and no artifact, so the answer can only be in the task's history. */
  endsInSilence(update: RemoteUpdate): boolean {
    if (update.kind !== 'task' || update.history?.length || this.repeatsQuestion(update)) return false;
    const { state, message } = update.status;
    if (!isSettled(state) || state === 'failed' || state === 'canceled') return false;
    return (
      !message?.parts.some(hasContent) && this.touched.size + this.changedOf(update.artifacts).length === 0
    );
  }

  /** A question without message and time is told from the next only by work in between, or by new artifacts. */
  private repeatsQuestion(update: RemoteUpdate): boolean {
    if (!('status' in update) || !isStillAt(this.answered, update.status)) return false;
    if (update.status.message?.messageId !== undefined) return true;
    if (update.kind === 'status' || this.hasMovedOn) return false;
    const isMarked = (this.answered?.messageId ?? this.answered?.timestamp) !== undefined;
    return isMarked || this.changedOf(update.artifacts).length === 0;
  }

  /** A snapshot shows the same report until the next one. Two events may well carry the same token. */
  private follow(status: RemoteStatus, events: TaskEvent[], isSnapshot: boolean): Translation {
    if (isSettled(status.state)) return this.conclude(status, events);
    const { message } = status;
    if (!message?.parts.some(hasContent)) return { events };
    const { latestReport } = this;
    const isKnown = isSnapshot || message.messageId === latestReport?.messageId;
    if (isKnown && isDeepStrictEqual(message.parts, latestReport?.parts)) return { events };
    this.latestReport = message;
    // Some agents put the caller's own message in their first status.
    if (message.isUsers) return { events };
    this.reports.push(message.parts);
    return { events: [...events, { kind: 'status', state: 'working', ...wordsOf(message) }] };
  }

  private conclude({ state, message }: RemoteStatus, events: TaskEvent[]): Translation {
    const parts = message?.parts.filter(hasContent) ?? [];
    const words = wordsOf(message);
    events.push(...this.retireEarlierResponses(spokenTextOf(parts)));
    if (state === 'canceled')
      return {
        events,
        status: { ...canceled(true), parts: parts.length > 0 ? parts : undefined, metadata: words.metadata },
      };
    if (state === 'failed') {
      const text = parts.some(isSpoken) ? words.text : 'The external agent reported a failure.';
      const failure = { cause: 'remote-failed', mayHaveHadEffects: true } as const;
      return { events, status: { kind: 'status', state, ...words, text, failure } };
    }

    // GenOS clients look for the answer only in the last message. A question gets no words that it did not have.
    if (parts.every(isThought)) words.text = this.textOfArtifacts() || this.textOfReports() || undefined;
    else if (state === 'completed' && !parts.some(isSpoken)) words.text = this.textOfArtifacts() || undefined;
    if (state !== 'completed') return { events, status: { kind: 'status', state, ...words } };

    const said = words.text ?? spokenTextOf(parts);
    // Clients that find an artifact skip the status, so one is made only if it can hold the whole answer.
    if (said !== '' && this.record.task.artifacts.length === 0 && parts.every((part) => 'text' in part))
      events.push(this.addWhole(responseOf(said)));
    const isOneText = words.text !== undefined || parts.filter(isSpoken).length === 1;
    return {
      events,
      status: { kind: 'status', state, ...words, repeats: isOneText ? this.repeatOf(said) : undefined },
    };
  }

  private repeatOf(said: string): Repeat | undefined {
    const sent = this.ownArtifacts().filter(({ parts }) => spokenTextOf(parts) !== '');
    const same = sent.find(({ parts }) => spokenTextOf(parts) === said);
    if (sent.length === 0 || !(same ?? said === this.textOfArtifacts())) return undefined;
    const isWhole = (same ? [same] : sent).every(({ artifactId }) => this.sentWhole.has(artifactId));
    return isWhole ? 'artifact' : 'chunks';
  }

  /** They are the answer only of a turn that has given no other. */
  private textOfReports(): string {
    const hasAnswer = this.ownArtifacts().some(({ parts }) =>
      parts.some((part) => hasContent(part) && !isThought(part)),
    );
    return hasAnswer ? '' : joinReports(this.history ?? this.reports);
  }

  /** What the agent has said since the caller's last message. Undefined if the history does not show that. */
  private ownPartOf(history: RemoteMessage[] = []): Part[][] | undefined {
    const asked = history.findLastIndex(({ isUsers }) => isUsers);
    const since = history.slice(asked + 1);
    return since.length > 0 && (asked >= 0 || this.turn === 1) ? since.map(({ parts }) => parts) : undefined;
  }

  /** An earlier turn's answer is no longer the task's. An artifact that the agent has named itself only loses its mark. */
  private retireEarlierResponses(said: string): TaskEvent[] {
    if (this.turn === 1 || this.isTakenOver) return [];
    return this.record.task.artifacts
      .filter(
        (each) => isResponse(each) && !this.touched.has(each.artifactId) && spokenTextOf(each.parts) !== said,
      )
      .map((artifact) => {
        if (artifact.artifactId === RESPONSE_ID) return RESPONSE_WITHDRAWN;
        const metadata = { ...artifact.metadata, [RESPONSE_MARK]: undefined };
        return { kind: 'artifact', artifact: { ...artifact, metadata }, append: false, lastChunk: true };
      });
  }

  private ownArtifacts(): Artifact[] {
    const { artifacts } = this.record.task;
    const latest = artifacts.filter(({ artifactId }) => this.touched.has(artifactId));
    return latest.length > 0 || this.answered ? latest : artifacts;
  }

  private textOfArtifacts(): string {
    return this.ownArtifacts()
      .map(({ parts }) => spokenTextOf(parts))
      .filter(Boolean)
      .join('\n');
  }

  private changedOf(artifacts: Artifact[]): { artifact: Artifact; known: Part[] }[] {
    const stored = new Map(this.record.task.artifacts.map(({ artifactId, parts }) => [artifactId, parts]));
    return artifacts
      .map((artifact) => ({
        artifact: { ...artifact, parts: joinParts(plain(artifact.parts)) },
        known: joinParts(stored.get(artifact.artifactId) ?? []),
      }))
      .filter(({ artifact, known }) => !isDeepStrictEqual(artifact.parts, known));
  }

  private catchUp(artifacts: Artifact[]): TaskEvent[] {
    return this.changedOf(artifacts).map(({ artifact, known }) => {
      const isThisTurns = this.turn === 1 || this.touched.has(artifact.artifactId);
      const rest = isThisTurns ? restOf(artifact.parts, known) : undefined;
      return rest
        ? this.add({ artifact: { ...artifact, parts: rest }, append: true, lastChunk: true })
        : this.addWhole(artifact);
    });
  }

  private addWhole(artifact: Artifact): TaskEvent {
    return this.add({ artifact, append: false, lastChunk: true });
  }

  private add({ artifact: given, append: asked, lastChunk }: ArtifactChunk): TaskEvent {
    const { artifactId } = given;
    if (!this.record.has(artifactId) && this.record.task.artifacts.length >= MOST_ARTIFACTS)
      throw new RemoteError(`its task has more than the limit of ${MOST_ARTIFACTS} artifacts`, 'excessive');
    const append = asked && this.record.has(artifactId);
    if (!append && given.parts.some(isSpoken)) this.responseId ??= artifactId;
    const isMarked = !append && artifactId === this.responseId && artifactId !== RESPONSE_ID;
    const metadata = isMarked ? { ...given.metadata, [RESPONSE_MARK]: true } : given.metadata;
    const event = {
      kind: 'artifact',
      artifact: { ...given, parts: plain(given.parts), metadata },
      append,
      lastChunk,
    } as const;
    this.touched.add(artifactId);
    if (!append && lastChunk) this.sentWhole.add(artifactId);
    else this.sentWhole.delete(artifactId);
    this.record.apply({ seq: 0, at: '', event });
    return event;
  }
}
