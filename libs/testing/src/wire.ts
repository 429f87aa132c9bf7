/** A2A 1.0 JSON, as a client reads it. */
import type { Artifact, Message, Part, TaskFailure } from '@moim/protocol';

interface HasStatus {
  status: { state: string; message?: Message };
  metadata?: { error?: { reason: string; metadata: TaskFailure } };
}

export interface WireTask extends HasStatus {
  id: string;
  artifacts?: Artifact[];
  history?: Message[];
}

export interface StatusUpdate extends HasStatus {
  taskId: string;
}

/** It has exactly one of these. */
export interface StreamResponse {
  task?: WireTask;
  statusUpdate?: StatusUpdate;
  artifactUpdate?: { artifact: Artifact };
}

/** By method. It has those that the programs call. */
export interface Results {
  SendMessage: { task: WireTask };
  GetTask: WireTask;
  CancelTask: WireTask;
  ListTasks: { tasks: WireTask[]; nextPageToken?: string };
}

export interface Reply<Result> {
  result?: Result;
  error?: { code: number; message: string };
}

/** The text of a message's or an artifact's first part. */
export function firstText(holder: { parts: Part[] } | undefined): string | undefined {
  const part = holder?.parts[0];
  return part && 'text' in part ? part.text : undefined;
}

/** In the model's spelling, such as `input-required`. */
export const stateOf = ({ status }: HasStatus): string =>
  status.state.replace('TASK_STATE_', '').toLowerCase().replace('_', '-');

export const textOf = ({ status }: HasStatus): string | undefined => firstText(status.message);
