"""A turn's way to the files of its task."""

import asyncio
import base64
import contextlib
import contextvars
import io
import os
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from ..frames import Json
from ..transfers import FileError, Gateway, Sink

if TYPE_CHECKING:
    from .context import TurnContext

#: In a part's metadata. The gateway sets it on each file that it has stored.
MARK = "moim/file"
_PATIENCE_SECONDS = 60

type OpenSink = Callable[[], contextlib.AbstractContextManager[Sink]]


def mark_of(part: Json) -> Json | None:
    mark = (part.get("metadata") or {}).get(MARK)
    return mark if isinstance(mark, dict) and "url" in part else None


class TaskFiles:
    """Its requests run in an empty context, so they are neither traced nor taken for a step's writes."""

    def __init__(self, turn: "TurnContext | None") -> None:
        url = os.environ.get("MOIM_GATEWAY_URL")
        if not (url and turn):
            raise FileError("A stored file can be used only during a turn. In a test, use moim.testing.")
        self._gateway = Gateway(url, _PATIENCE_SECONDS)
        self._headers = {"Moim-Turn": turn.turn_pass}

    def download(self, part: Json, open_sink: OpenSink) -> None:
        path, sha256 = f"/files/{part['url'].rpartition('/')[2]}", part["metadata"][MARK]["sha256"]
        contextvars.Context().run(self._gateway.download, path, self._headers, sha256, open_sink)

    def post(self, path: str, headers: dict[str, str], pieces: Callable[[], Iterable[bytes]]) -> Json:
        """Returns the part of the file that it has made."""
        return contextvars.Context().run(
            self._gateway.upload, "POST", path, {**headers, **self._headers}, pieces
        )


def read_whole(download: Callable[[OpenSink], None]) -> bytes:
    buffers: list[io.BytesIO] = []

    def open_sink() -> contextlib.AbstractContextManager[Sink]:
        buffers[:] = [io.BytesIO()]
        return contextlib.nullcontext(buffers[0])

    download(open_sink)
    return buffers[0].getvalue()


def _restore(files: TaskFiles, part: Json) -> None:
    content = read_whole(lambda open_sink: files.download(part, open_sink))
    del part["url"], part["metadata"][MARK]
    if not part["metadata"]:
        del part["metadata"]
    part["raw"] = base64.b64encode(content).decode()


async def restore_inline_bytes(a2a: Json, turn: "TurnContext") -> None:
    """Large inline bytes have been moved to the blob store. A step gets them as they were sent."""
    earlier = [part for each in a2a["history"] if each["role"] == "ROLE_USER" for part in each["parts"]]
    for part in [*earlier, *a2a["parts"]]:
        if (mark := mark_of(part)) and mark.get("inline"):
            await asyncio.to_thread(_restore, TaskFiles(turn), part)
