import { python } from '@moim/testing';

/** Does what the first word of the message says. With any other, it returns the message's parts as an artifact. */
export const VERSATILE = python`
  from decimal import Decimal
  import ledger

  async def run(data):
      a2a, word = data["a2a"], data["question"].partition(" ")[0]
      result = {"text": "done"}
      if word in ("input-required", "auth-required", "rejected"):
          result = {"text": "Well?", "a2a_status": word}
      elif word == "bare":
          result = {"text": "Only this", "a2a_reply": "message"}
      elif word == "hold":
          yield "before "
          await ledger.hold(data["question"])
          yield "after"
          result = {}
      elif word == "chunks":
          for number in range(3):
              chunk = {"artifactId": "rows", "parts": [{"data": {"row": number}}]}
              yield {"event": "artifact", "data": {**chunk, "append": number > 0, "lastChunk": number == 2}}
      elif word == "about":
          names = ("metadata", "referenceTaskIds", "acceptedOutputModes", "extensions")
          result["a2a_artifacts"] = [{"name": "about", "parts": [{"data": {name: a2a[name] for name in names}}]}]
      elif word == "numbers":
          numbers = [1234567890123456789, Decimal("0.1234567890123456789012")]
          result["a2a_artifacts"] = [{"name": "numbers", "parts": [{"data": numbers}]}]
      elif word == "answer":
          result = {"approved": True}
      else:
          result["a2a_artifacts"] = [{"name": "parts", "parts": a2a["parts"]}]
      yield {"event": "result", "data": result}
`;

export const partsOf = (task: any, name: string): any[] =>
  task.artifacts.find((artifact) => artifact.name === name).parts;
