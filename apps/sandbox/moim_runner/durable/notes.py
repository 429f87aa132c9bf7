"""For steps that go on from a checkpoint of their own, and so do not reach the calls before it again."""

from collections.abc import Callable, Sequence

from ..frames import Json, from_json, to_json
from .errors import DurableError
from .run import Run


class Notes:
    """Each is a record that nothing waits for. It names the entries that it makes a replay pass over."""

    def __init__(self, run: Run, name: str, apply: Callable[[Json], None] | None = None) -> None:
        """`apply` gets each stored note when `memory` is as it was then. Make such notes first."""
        self._run = run
        self._name = name
        own = [each for each in run.journal.entries.values() if (each.kind, each.name) == ("record", name)]
        notes = [from_json(each.outcome.value) for each in own if each.outcome and each.outcome.value]
        #: Those of earlier attempts, oldest first.
        self.stored: list[Json] = [note["content"] for note in notes]
        if apply:
            for entry, content in zip(own, self.stored, strict=True):
                run.pass_over([entry.key])
                apply(content)
        run.pass_over([*(each.key for each in own), *(key for note in notes for key in note["after"])])

    def add(self, content: Json, after: Sequence[str] = ()) -> None:
        """Any thread may call it."""
        run = self._run
        if run.mode != "live" or run.is_closing:
            return
        value = to_json({"content": content, "after": after}).decode()
        try:
            run.journal.check_room("a checkpoint", value)
        except DurableError as error:
            run.loop.call_soon_threadsafe(run.abort, error)
            raise
        run.journal.append(run.matching.new_entry("record", self._name), "done", value)
