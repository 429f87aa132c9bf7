/** What a sandbox is given for one turn. */
import { textOf } from '@moim/protocol';
import { addCounts, type StoredRun, totalTokensOf, type TurnInput } from '@moim/tasks';
import type { TraceContext } from '@moim/telemetry';
import { validate as isUuid } from 'uuid';

/** Names one attempt at one turn. A takeover keeps it, and a return to the queue changes it. */
export const turnKey = ({ taskId, turn, claims }: { taskId: string; turn: number; claims: number }): string =>
  `${taskId}/${turn}/${claims}`;

export const taskIdOfKey = (key: string): string | undefined => key.split('/', 1).find(isUuid);

/** A JSON object that has these fields, and one more whose value is JSON already. */
const objectWith = (fields: object, name: string, json: string) =>
  `${JSON.stringify(fields).slice(0, -1)},"${name}":${json}}`;

/** What the runner needs to know for an attempt at a durable run. `moim_runner/durable/run.py` explains the modes. */
export interface RunTerms {
  mode: 'live' | 'unwind' | 'trial';
  /** For `unwind`: the steps have killed their process too often to be replayed. */
  skipsSteps?: boolean;
  /** For `unwind`: the steps have not failed by themselves, and may have had nothing left to do. */
  mayComplete?: boolean;
  /** For `unwind`: the run has failed because this output of the steps was refused. */
  outputRefusal?: string;
  /** For `trial`: the run is being undone, so its steps may raise. */
  hasFailed?: boolean;
  /** The run may have gone on in a history that the restore at this time has undone. */
  restoredAt?: number | null;
  /** The database's time. Everything that had arrived by then is in the journal. */
  now: number;
  settlingMs: number;
  /** How long the run may wait in its sandbox, before it is suspended. */
  patienceMs: number;
  journalBytes: number;
  callbackUrl: string;
  /** For a hosted agent, which reads its conversation's state from the gateway. */
  state?: { pass: string; limitBytes: number };
}

function runJson(terms: RunTerms, run: StoredRun | undefined): string {
  if (!run) return objectWith(terms, 'stored', 'null');
  const { journalJson, ...stored } = run;
  return objectWith(terms, 'stored', objectWith(stored, 'entries', journalJson));
}

/** Asks the runner to report its model calls. With a budget, it also refuses those past it. */
interface TokenTerms {
  budget?: number;
  spent?: number;
}

export const tokenTermsOf = ({ tokenUsage }: TurnInput, budget: number | undefined): TokenTerms =>
  budget === undefined ? {} : { budget, spent: totalTokensOf(addCounts(tokenUsage ?? [])) };

export function turnRequest(
  input: TurnInput,
  trace: TraceContext,
  pass: string,
  terms?: RunTerms,
  tokens?: TokenTerms,
): string {
  const { message, request } = input;
  const a2a = {
    taskId: input.taskId,
    contextId: input.contextId,
    messageId: message.messageId,
    turn: input.turn,
    parts: message.parts,
    metadata: { ...request.metadata, ...message.metadata },
    referenceTaskIds: message.referenceTaskIds ?? [],
    acceptedOutputModes: request.acceptedOutputModes ?? [],
    extensions: [...new Set([...(request.extensions ?? []), ...(message.extensions ?? [])])],
    tool: request.tool?.name,
    caller: input.caller,
    user: request.user ?? null,
    chain: request.chain ?? [],
    conversation: input.conversation,
  };
  const data = { question: textOf(message.parts), ...request.tool?.arguments, chatId: input.conversationId };
  const dataJson = objectWith(data, 'a2a', objectWith(a2a, 'history', input.historyJson));
  const json = objectWith({ memory: input.memory, trace, pass, tokens }, 'data', dataJson);
  return terms ? `${json.slice(0, -1)},"run":${runJson(terms, input.run)}}` : json;
}
