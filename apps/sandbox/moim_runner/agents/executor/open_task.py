"""What `current_task` has besides its messages. While a question is open, that is kept in `memory`."""

import logging
import time

from ...frames import Json, to_json
from ...steps.outputs import InvalidOutputError

_PREFIX = "moim/task "
#: Together they stay within the default limit of `memory`. A task that is canceled at its question runs no
#: turn that could remove its entry, so the oldest entries make room.
_TASK_BYTES, _ALL_BYTES = 256 * 1024, 768 * 1024

_log = logging.getLogger("moim")


class OpenTask:
    def __init__(self, data: Json) -> None:
        self._memory: Json = data["memory"]
        self._key = _PREFIX + data["a2a"]["taskId"]
        self._earlier_ids = {message["messageId"] for message in data["a2a"]["history"]}
        kept = self._memory.get(self._key, {})
        self.state: str = kept.get("state", "input-required")
        self.metadata: Json = dict(kept.get("metadata", {}))
        self.artifacts: dict[str, Json] = {each["artifactId"]: each for each in kept.get("artifacts", ())}

    def is_answered(self, status: Json) -> bool:
        """Whether its message is a question of an earlier turn."""
        return status.get("message", {}).get("messageId") in self._earlier_ids

    def add_artifact(self, artifact: Json, *, append: bool) -> None:
        if append and (known := self.artifacts.get(artifact["artifactId"])):
            known["parts"].extend(artifact["parts"])
        else:
            self.artifacts[artifact["artifactId"]] = {**artifact, "parts": list(artifact["parts"])}

    def forget(self) -> None:
        self._memory.pop(self._key, None)

    def keep(self, state: str) -> None:
        entry: Json = {"at": time.time(), "state": state, "metadata": self.metadata, "artifacts": []}
        room = _TASK_BYTES - len(to_json(entry))
        if room < 0:
            raise InvalidOutputError(f"The task's metadata is larger than {_TASK_BYTES // 1024} KiB.")
        for artifact in self.artifacts.values():
            if (size := len(to_json(artifact))) <= room:
                entry["artifacts"].append(artifact)
                room -= size
            else:
                _log.warning(
                    "An artifact of %d bytes will be missing from current_task in the next turn.", size
                )
        self._memory[self._key] = entry
        room = _ALL_BYTES
        keys = [key for key in self._memory if key.startswith(_PREFIX)]
        for key in sorted(keys, key=lambda key: -self._memory[key]["at"]):
            room -= len(key) + len(to_json(self._memory[key]))
            if room < 0:
                del self._memory[key]
