"""The files of a message, and those that a step makes."""

import asyncio
import base64
import mimetypes
import os
import re
import tempfile
from collections.abc import Callable, Coroutine, Iterator, Mapping, Sequence
from contextvars import ContextVar
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, unquote_to_bytes, urlsplit

from moim_runner.durable import records
from moim_runner.frames import Json, to_json
from moim_runner.steps.context import current_call, current_turn
from moim_runner.steps.files import OpenSink, TaskFiles, mark_of, read_whole
from moim_runner.transfers import PIECE_BYTES, FileError

from ._durable import Answer, current_run

ANY_BYTES = "application/octet-stream"
#: Most file systems take 255 bytes.
_LONGEST_NAME_BYTES = 200

type Content = bytes | Path


def _bytes_in(part: Json) -> bytes | None:
    """None for a file that is elsewhere."""
    if "raw" in part:
        return base64.b64decode(part["raw"])
    if not part["url"].startswith("data:"):
        return None
    about, _, data = part["url"].partition(",")
    return base64.b64decode(unquote(data)) if about.endswith(";base64") else unquote_to_bytes(data)


def _name_in(url: str) -> str:
    try:
        address = urlsplit(url)
    except ValueError:
        return ""
    return "" if address.scheme == "data" else unquote(address.path.rpartition("/")[2])


def _as_file_name(name: str) -> str:
    """One harmless component of a path, which keeps the name's ending. No program takes it for an option."""
    encoded = re.sub(r"[/\\\x00-\x1f]|^[.-]", "_", name).encode(errors="replace")
    return encoded[-_LONGEST_NAME_BYTES:].decode(errors="ignore")


class File:
    """A file in a message or an artifact. `read` and `path` block: an async step calls them in a thread."""

    def __init__(self, part: Json) -> None:
        #: As A2A 1.0 JSON. Pass it on in `parts` or in an artifact.
        self.part = part
        #: As its sender has written it, so it is no safe path.
        self.name: str = part.get("filename") or _name_in(part.get("url", "")) or "file"
        self.media_type: str = part.get("mediaType") or mimetypes.guess_type(self.name)[0] or ANY_BYTES
        self._turn = current_turn.get()
        self._stored = part if mark_of(part) else None
        self._path: Path | None = None

    def __repr__(self) -> str:
        return f"File({self.name!r}, {self.media_type!r})"

    @property
    def size(self) -> int:
        """In bytes. A file at another server's URL is fetched for it."""
        content = _bytes_in(self.part)
        return int((mark_of(self._fetched()) or {})["size"]) if content is None else len(content)

    def read(self) -> bytes:
        return read_whole(self._copy_to)

    def path(self) -> Path:
        """A copy on the sandbox's disk, which is deleted when the turn ends. It is never held in memory."""
        if self._path is None:
            folder = tempfile.mkdtemp(dir=self._turn.folder() if self._turn else None)
            path = Path(folder, _as_file_name(self.name))
            self._copy_to(lambda: path.open("wb"))
            self._path = path
        return self._path

    def _copy_to(self, open_sink: OpenSink) -> None:
        if (content := _bytes_in(self.part)) is None:
            TaskFiles(self._turn).download(self._fetched(), open_sink)
            return
        with open_sink() as sink:
            sink.write(content)

    def _fetched(self) -> Json:
        if self._stored is None:
            body = to_json({"url": self.part["url"]})
            headers = {"Content-Length": str(len(body))}
            self._stored = TaskFiles(self._turn).post("/files/copies", headers, lambda: [body])
        return self._stored


def files(source: Mapping[str, Any] | Answer | Sequence[Json], /) -> list[File]:
    """The files of a step's `data`, whether they came as an upload, as inline bytes or as a URL.

    It also takes the result of `moim.call`, the answer of `moim.ask`, or a list of parts.
    """
    if isinstance(source, Answer):
        parts: list[Json] = source.parts
    elif not isinstance(source, Mapping):
        parts = list(source)
    elif "a2a" in source:
        parts = source["a2a"]["parts"]
    else:
        parts = [part for artifact in source["artifacts"] for part in artifact["parts"]]
        parts += source.get("parts", [])
    return [File(part) for part in parts if "raw" in part or "url" in part]


def _store(name: str, content: Content, media_type: str | None) -> Json:
    size = len(content) if isinstance(content, bytes) else content.stat().st_size

    def pieces() -> Iterator[bytes]:
        if isinstance(content, bytes):
            yield from (content[start : start + PIECE_BYTES] for start in range(0, size, PIECE_BYTES))
            return
        with content.open("rb") as file:
            yield from (file.read(min(PIECE_BYTES, size - start)) for start in range(0, size, PIECE_BYTES))
        if content.stat().st_size != size:
            raise FileError(f"The file {content} has changed while it was being saved.")

    headers = {"Content-Length": str(size), "Content-Type": media_type or ANY_BYTES}
    path = f"/files?name={quote(name, safe='', errors='replace')}"
    return TaskFiles(current_turn.get()).post(path, headers, pieces)


#: `moim.testing` puts its own here.
storer: ContextVar[Callable[[str, Content, str | None], Json]] = ContextVar("storer", default=_store)


def save_file(
    name: str, content: bytes | str | os.PathLike[str], /, *, media_type: str | None = None
) -> Coroutine[Any, Any, Json]:
    """Stores a file with the task, and returns a part that names it. A durable run stores it once.

    Args:
        name: What the caller sees.
        content: Bytes, a text, or the `Path` of a file, which is then never held in memory.
        media_type: By default the one that the name suggests.

    Raises:
        FileError: It is past a limit, or the blob store is away.
    """
    if isinstance(content, os.PathLike):
        given: Content = Path(content)
    elif isinstance(content, str | bytes | bytearray | memoryview):
        given = content.encode() if isinstance(content, str) else bytes(content)
    else:
        raise TypeError(f"moim.save_file takes bytes, a text or a Path, not {type(content).__name__}.")

    async def save() -> Json:
        return await asyncio.to_thread(storer.get(), name, given, media_type)

    turn = current_turn.get()
    if turn is None or turn.run is None or current_call.get():
        return save()
    run, place = current_run("save_file")
    return records.record(run, "moim.save_file", save, (), place)
