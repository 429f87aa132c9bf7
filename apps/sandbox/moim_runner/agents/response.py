"""Streams the model's text. A task's response is one message, so each new message replaces the one before."""

import contextlib
from collections.abc import Callable, Iterator

from ..durable.run import Run


class Response:
    def __init__(self, run: Run) -> None:
        self._run = run
        #: What an earlier attempt has streamed. A recorded model call streams nothing when it is replayed.
        self._earlier = run.take_response()
        self._speaker: object | None = None

    @contextlib.contextmanager
    def message(self) -> Iterator[Callable[[str], None]]:
        """Gives a function for the tokens of one model call. Of calls that overlap, the first one streams."""
        me, is_first = object(), True

        def say(token: str) -> None:
            nonlocal is_first
            if not token:
                return
            if is_first and self._speaker is None:
                self._speaker, self._earlier = me, ""
                self._run.outputs.chunks.clear()
            is_first = False
            if self._speaker is me:
                self._run.outputs.add("token", token)

        try:
            yield say
        finally:
            if self._speaker is me:
                self._speaker = None

    def finish(self, text: object) -> None:
        """What was streamed stays only if it is the answer. Otherwise the answer replaces it."""
        chunks = self._run.outputs.chunks
        streamed = "".join(chunks) or self._earlier
        chunks[:] = [streamed] if streamed and streamed == text else []
