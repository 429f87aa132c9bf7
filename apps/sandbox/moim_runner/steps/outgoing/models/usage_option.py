"""Asks for the token counts of a streamed chat completion, and keeps the extra chunk from the step.

That chunk has no choices, so the usual `chunk.choices[0]` would raise.
"""

import json

from ..request import Origin
from .answer import USAGE
from .model_request import ModelRequest, object_in

#: A server answers so to a field that it does not know, or to a body that no longer fits its signature.
_REFUSALS = (400, 401, 403, 422)
_MOST_SERVERS = 1024

#: By server and model, whether it takes the option.
_takes_option: dict[tuple[Origin, str], bool] = {}


class UsageOption:
    """One request that is sent with `stream_options.include_usage`, and again without if that is refused."""

    def __init__(self, server: tuple[Origin, str], request: ModelRequest) -> None:
        self._server = server
        options = {**(request.fields.get("stream_options") or {}), "include_usage": True}
        text = json.dumps(
            {**request.fields, "stream_options": options}, ensure_ascii=False, separators=(",", ":")
        )
        # Half of a surrogate pair becomes the escape that it was.
        self.body = text.encode(errors="backslashreplace")

    @classmethod
    def of(cls, origin: Origin, model: str, request: ModelRequest) -> "UsageOption | None":
        is_needed = request.omits_usage and _takes_option.get((origin, model), True)
        return cls((origin, model), request) if is_needed else None

    def may_be_cause_of(self, status: int) -> bool:
        return status in _REFUSALS and not _takes_option.get(self._server)

    def note(self, status: int, *, was_sent: bool) -> None:
        """Only a success says whether the server takes it."""
        if 200 <= status < 300:
            if len(_takes_option) >= _MOST_SERVERS:
                _takes_option.clear()
            _takes_option[self._server] = was_sent


def _is_usage_alone(line: bytes) -> bool:
    chunk = object_in(line.removeprefix(b"data:")) if USAGE.search(line) else {}
    return "usage" in chunk and not chunk.get("choices") and not chunk.get("error")


class UsageFilter:
    """Passes a stream on line by line, without the event that holds only the counts."""

    def __init__(self) -> None:
        self._line = bytearray()
        #: The lines of an event that have come before its data.
        self._fields = bytearray()
        self._is_dropping = False

    def take(self, chunk: bytes) -> bytes:
        *line_ends, rest = chunk.split(b"\n")
        kept = []
        for line_end in line_ends:
            kept.append(self._take_line(b"".join((self._line, line_end, b"\n"))))
            self._line.clear()
        self._line += rest
        return b"".join(kept)

    def rest(self) -> bytes:
        return self._take_line(bytes(self._line)) + self._fields

    def _take_line(self, line: bytes) -> bytes:
        if line.startswith((b"event:", b"id:")):
            self._fields += line
            return b""
        was_dropping = self._is_dropping
        self._is_dropping = line.startswith(b"data:") and _is_usage_alone(line)
        lines = bytes(self._fields) + line
        self._fields.clear()
        return b"" if self._is_dropping or (was_dropping and line.isspace()) else lines
