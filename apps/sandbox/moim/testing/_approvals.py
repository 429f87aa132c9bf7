"""The platform's part in an approval, on a journal in the test's own process."""

from dataclasses import dataclass

from moim_runner.frames import Json, from_json, to_json

from ._stored_run import StoredRun


@dataclass(frozen=True)
class ApprovalRequest:
    title: str
    #: As the deciders read them.
    details: str
    by: str
    count: int


def open_requests(run: StoredRun) -> dict[str, ApprovalRequest]:
    """By their entries' keys, oldest first."""
    closed = {key for key, event, _, _ in run.journal if event in ("received", "done", "abandoned")}
    return {
        key: ApprovalRequest(*from_json(value)[:4])
        for key, event, _, value in run.journal
        if key.startswith("approval ") and event == "started" and key not in closed and run.failure is None
    }


def decide(run: StoredRun | None, made: Json, title: str | None) -> bool:
    """True if that has closed the request. Any member counts as one of any group."""
    requests = open_requests(run) if run else {}
    key = next((key for key, request in requests.items() if title in (None, request.title)), None)
    if run is None or key is None:
        raise ValueError(f"The task has no open request for approval{f' titled {title!r}' if title else ''}.")
    request, member = requests[key], made["member"].lower()
    earlier = [from_json(row[3])["member"] for row in run.journal if row[:2] == [key, "decided"]]
    if request.by.startswith("member:") and request.by.lower() != f"member:{member}":
        raise ValueError(f"Only {request.by} can decide this request.")
    if member in earlier:
        raise ValueError(f"{member} has decided already, and one person counts once.")
    run.journal.append([key, "decided", {"by": member}, to_json({**made, "member": member}).decode()])
    if made["decision"] == "approve" and len(earlier) + 1 < request.count:
        return False
    outcome = "approved" if made["decision"] == "approve" else "refused"
    run.journal.append([key, "received", {}, to_json(outcome).decode()])
    return True
