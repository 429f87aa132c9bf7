"""`moim.approval`. The platform opens the request when its start is committed, and journals each decision."""

import re
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from ..frames import from_json, to_json
from . import outcomes
from .details import write_details
from .errors import DurableError
from .journal import Entry
from .run import Run
from .values import STORABLE, UnstorableError
from .waiting import receive_after

#: The worker has the first three too, in `libs/tasks/src/approvals/request.ts`.
_LONGEST_TITLE, _LONGEST_DETAILS, _MOST_DECIDERS = 200, 16_384, 10
_MOST_APPROVALS = 100


@dataclass(frozen=True)
class Decision:
    """What one person has said."""

    #: The member's name, as the platform has verified it.
    name: str
    approved: bool
    at: datetime
    #: Empty if they gave none.
    comment: str


@dataclass(frozen=True)
class Approval:
    """What has become of a request. It is true only if it was approved."""

    outcome: Literal["approved", "refused", "expired"]
    #: Oldest first. A request that has expired may have had some approvals, and not enough.
    decisions: tuple[Decision, ...]

    @property
    def approved(self) -> bool:
        return self.outcome == "approved"

    def __bool__(self) -> bool:
        return self.approved


@dataclass(frozen=True)
class Request:
    title: str
    #: As the deciders read them.
    details: str
    by: str
    count: int
    digest: str


def _problem_with(title: object, by: object, count: object) -> str | None:
    if not (isinstance(title, str) and title.strip() and len(title) <= _LONGEST_TITLE):
        return f"the approval's title is not a text of 1 to {_LONGEST_TITLE} characters"
    if not (isinstance(by, str) and by.isprintable() and re.fullmatch(r"(member|group):\S(.{,253}\S)?", by)):
        return f'by={by!r:.100} names nobody. Give "member:NAME" or "group:NAME"'
    if type(count) is not int or not 1 <= count <= _MOST_DECIDERS:
        return f"count={count!r:.100} is not a whole number from 1 to {_MOST_DECIDERS}"
    if count > 1 and by.startswith("member:"):
        return f"count={count} can never be reached, because one member counts once. Name a group"
    return None


def checked_request(run: Run, title: str, details: object, by: str, count: int, place: str) -> Request:
    if problem := _problem_with(title, by, count):
        raise DurableError(f"At {place}, {problem}.")
    try:
        shown = write_details(details)
    except UnstorableError as error:
        problem = f"the approval's details cannot be shown, because {error}"
        raise DurableError(f"At {place}, {problem}. Give {STORABLE}.") from None
    if len(shown) > _LONGEST_DETAILS:
        problem = f"the approval's details take {len(shown)} characters, and the limit is {_LONGEST_DETAILS}"
        raise DurableError(f"At {place}, {problem}. Give only what the deciders need.")
    return Request(title, shown, by, count, run.digest_of([title, details, by, count]))


def _open(run: Run, entry: Entry, request: Request, seconds: float) -> None:
    if sum(each.kind == "approval" for each in run.journal.entries.values()) >= _MOST_APPROVALS:
        raise DurableError(f"At {entry.place}, the run has reached its limit of {_MOST_APPROVALS} approvals.")
    nonce = run.derive(f"nonce {entry.key}")[:16].hex()
    value = to_json([request.title, request.details, request.by, request.count, nonce]).decode()
    run.journal.check_room(entry.place, value)
    run.journal.append(entry, "started", value, place=entry.place, until=run.now_ms() + seconds * 1000)


async def _await_outcome(run: Run, entry: Entry) -> None:
    received, until = entry.latest("received"), entry.events[0].facts["until"]
    # Only an attempt that began after the deadline can be sure that no decision has come in time.
    if received is None and until > run.terms["now"]:
        await run.waits.suspend(entry, until)
    outcome = from_json(received.value) if received and received.value else "expired"
    decisions = [from_json(event.value) for event in entry.events if event.name == "decided" and event.value]
    outcomes.finish(run, entry, {"outcome": outcome, "decisions": decisions})


async def await_decision(run: Run, request: Request, seconds: float, place: str) -> Approval:
    entry = await run.claim("approval", request.by, request.digest, place)
    if not entry.events:
        _open(run, entry, request, seconds)
    stored = await receive_after(run, entry, _await_outcome(run, entry))
    decisions = (
        Decision(
            each["member"], each["decision"] == "approve", datetime.fromisoformat(each["at"]), each["comment"]
        )
        for each in stored["decisions"]
    )
    return Approval(stored["outcome"], tuple(decisions))
