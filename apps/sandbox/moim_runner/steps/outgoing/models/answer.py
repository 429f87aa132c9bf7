"""Reads a model's answer as it arrives, for its token counts and the time of its first token."""

import contextlib
import json
import re
import time

from ....frames import Json
from ..tail import TAIL_BYTES
from .model_request import object_in

#: Of a larger answer or event, which holds embeddings or an image, only the end is read.
MOST_PARSED_BYTES = 4 * 1024 * 1024

#: Neither can match within a string, where the quotes would be escaped.
USAGE = re.compile(rb'"usage"\s*:\s*(?=\{)')
_ERROR = re.compile(rb'"error"\s*:\s*[{"]')


def object_at(value: Json, name: str) -> Json:
    found = value.get(name)
    return found if isinstance(found, dict) else {}


def _has_token(event: Json) -> bool:
    """A stream's first events only announce the answer, often long before the model has said anything."""
    if isinstance(choices := event.get("choices"), list):
        return any(
            choice.get("text")
            or any(value for name, value in object_at(choice, "delta").items() if name != "role")
            for choice in choices
            if isinstance(choice, dict)
        )
    return str(event.get("type")).endswith((".delta", "content_block_delta"))


class _Document:
    """A whole answer, or one line of a stream."""

    def __init__(self) -> None:
        self.text = bytearray()
        self.is_cut = False

    def add(self, chunk: bytes) -> None:
        self.text += chunk
        if len(self.text) > MOST_PARSED_BYTES:
            del self.text[:-TAIL_BYTES]
            self.is_cut = True

    def parsed(self) -> Json:
        if not self.is_cut:
            return object_in(self.text.removeprefix(b"data:"))
        with contextlib.suppress(ValueError, RecursionError):
            *_, last = USAGE.finditer(self.text)
            return {
                "usage": json.JSONDecoder().raw_decode(self.text[last.end() :].decode(errors="replace"))[0]
            }
        return {}


class Answer:
    def __init__(self, is_stream: bool) -> None:
        #: As the API spells it. A later report replaces the counts that it has.
        self.usage: Json = {}
        #: False while there is no count of the output, or only that with which Anthropic begins a stream.
        self.has_final_usage = False
        self.has_failed = False
        #: By `time.monotonic`.
        self.first_token_at: float | None = None
        #: A stream's events from its first token on.
        self.token_events = 0
        #: What is not a stream, once it has ended.
        self.whole: Json = {}
        self._is_stream = is_stream
        self._document = _Document()

    def add(self, chunk: bytes) -> None:
        *line_ends, rest = chunk.split(b"\n") if self._is_stream else [chunk]
        for line_end in line_ends:
            self._document.add(line_end)
            self._take_line()
        self._document.add(rest)

    def end(self) -> None:
        if self._is_stream:
            self._take_line()
        else:
            self.whole = self._document.parsed()
            self._take(self.whole)

    def _take_line(self) -> None:
        """Once the first token has come, only an event with a count or an error is parsed."""
        line = self._document
        if not line.text:
            return
        self._document = _Document()
        if not (line.is_cut or line.text.startswith(b"data:")):
            return
        if self.first_token_at is None or USAGE.search(line.text) or _ERROR.search(line.text):
            event = line.parsed()
            self._take(event)
            if self.first_token_at is None and _has_token(event):
                self.first_token_at = time.monotonic()
        if self.first_token_at is not None and b"{" in line.text:
            self.token_events += 1

    def _take(self, event: Json) -> None:
        subject = object_at(event, "response") or object_at(event, "message") or event
        if subject.get("error") or event.get("type") == "error":
            self.has_failed = True
        if usage := object_at(subject, "usage"):
            self.usage.update({name: value for name, value in usage.items() if value is not None})
            self.has_final_usage = event.get("type") != "message_start"
