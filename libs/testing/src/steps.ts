/** Steps that several suites deploy. */
import { python } from './python';
import { firstText, type Reply, type StreamResponse } from './wire';

export const ECHO = python`
  async def run(data):
      return data["question"]
`;

/** Waits at the ledger under the message's text, and notes "<text> done" when it is let through. */
export const HELD = python`
  import ledger

  async def run(data):
      await ledger.hold(data["question"])
      await ledger.note(data["question"] + " done")
      return "finished " + data["question"]
`;

/** Asks first. The second turn is the payment, noted under the task's id. */
export const CONFIRM = python`
  import ledger

  async def run(data):
      if data["a2a"]["turn"] == 1:
          return {"text": "Sure?", "a2a_status": "input-required"}
      await ledger.note(data["a2a"]["taskId"])
      return "paid after " + data["question"]
`;

/** Yields 0 to 9, and waits at the ledger in the middle. */
export const COUNTER = python`
  import ledger

  async def run(data):
      for number in range(10):
          if number == 5:
              await ledger.hold(data["question"])
          yield str(number)
`;

/** The text of a 1.0 stream's `response` artifact: what its snapshot held, and then each chunk. */
export const streamedText = (events: { data: Reply<StreamResponse> }[]): string =>
  events
    .map(
      ({ data: { result } }) =>
        firstText(result?.artifactUpdate?.artifact ?? result?.task?.artifacts?.[0]) ?? '',
    )
    .join('');
