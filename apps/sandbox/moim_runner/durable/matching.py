"""Finds the journal's entry for each call of a replay.

A call gets the entry with its kind, name and occurrence, if its arguments are the same. If they are not,
parallel branches may only have come in another order. So the call waits until the run can do nothing else.
"""

import collections
import heapq
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from .errors import DivergenceError
from .idleness import Parked
from .journal import Entry

#: Others have seen these calls. So a replay must reach each, and with the same arguments.
STRICT_KINDS = ("effect", "call", "ask", "approval")

#: A digest is two hashes of this length, and arguments are the same if either is.
HALF = 24

type Name = tuple[str, str]


@dataclass(eq=False)
class _Undecided:
    wanted: Entry
    decided: Parked[Entry]


def _halves_of(entry: Entry) -> list[str]:
    return [f"0{entry.digest[:HALF]}", f"1{entry.digest[HALF:]}"] if entry.digest else [""]


def _describe(entry: Entry) -> str:
    place = entry.events[0].facts.get("place")
    return f"{entry.title}, from {place}" if place else entry.title


class Matching:
    def __init__(self, entries: Iterable[Entry], on_undecided: Callable[[], None]) -> None:
        #: Gives the list, if any, to which the entry of the call that is being made is added.
        self.collector: Callable[[], list[Entry] | None] = lambda: None
        self._on_undecided = on_undecided
        self._unclaimed: dict[Name, dict[int, Entry]] = collections.defaultdict(dict)
        self._by_digest: dict[tuple[Name, str], collections.deque[Entry]] = collections.defaultdict(
            collections.deque
        )
        #: In the journal's order. A dict is a set that keeps one.
        self._unclaimed_strict: dict[Entry, None] = {}
        self._calls: collections.Counter[Name] = collections.Counter()
        self._used: dict[Name, set[int]] = collections.defaultdict(set)
        self._undecided: list[_Undecided] = []
        #: Occurrences that no call is to get, and those that the next calls get again.
        self._passed: dict[Name, set[int]] = collections.defaultdict(set)
        self._given_back: dict[Name, list[int]] = collections.defaultdict(list)
        for entry in entries:
            self._offer(entry)

    def _offer(self, entry: Entry) -> None:
        name = entry.kind, entry.name
        self._unclaimed[name][entry.occurrence] = entry
        for half in _halves_of(entry):
            self._by_digest[name, half].append(entry)
        self._used[name].add(entry.occurrence)
        if entry.kind in STRICT_KINDS:
            self._unclaimed_strict[entry] = None

    def pass_over(self, key: str) -> None:
        """The replay will not reach this call. It may have no entry, as `moim.uuid` has none."""
        kind, occurrence, name = key.split(" ", 2)
        self._passed[kind, name].add(int(occurrence))
        if known := self._unclaimed[kind, name].get(int(occurrence)):
            self._take(known, known)

    def give_back(self, entry: Entry) -> None:
        """The code that has made this call runs again in the same attempt, and must reach it again."""
        self._offer(entry)
        heapq.heappush(self._given_back[entry.kind, entry.name], entry.occurrence)

    @property
    def has_undecided(self) -> bool:
        return bool(self._undecided)

    def is_claimed(self, entry: Entry) -> bool:
        return entry.occurrence not in self._unclaimed[entry.kind, entry.name]

    def new_key(self, kind: str) -> str:
        """For an entry that is no call's, and so is never claimed."""
        return Entry(kind, "", len(self._used[kind, ""]) + 1).key

    def new_entry(self, kind: str, name: str) -> Entry:
        return self._as_new(self._want(kind, name, None, ""))

    def next_entry(self, kind: str, name: str, place: str) -> Entry:
        """For a call that cannot wait, and has no arguments."""
        collected = self.collector()
        wanted = self._want(kind, name, None, place)
        known = self._unclaimed[kind, name].get(wanted.occurrence)
        entry = self._take(known, wanted) if known else wanted
        if collected is not None:
            collected.append(entry)
        return entry

    async def claim(self, kind: str, name: str, digest: str | None, place: str) -> Entry:
        """Returns an entry without events for a call that the journal does not hold."""
        collected = self.collector()
        entry = await self._find(self._want(kind, name, digest, place))
        if collected is not None:
            collected.append(entry)
        return entry

    async def _find(self, wanted: Entry) -> Entry:
        known = self._unclaimed[wanted.kind, wanted.name].get(wanted.occurrence)
        if known and not set(_halves_of(known)).isdisjoint(_halves_of(wanted)):
            return self._take(known, wanted)
        if not self._may_be_known(wanted):
            return self._as_new(wanted)
        undecided = _Undecided(wanted, Parked())
        self._undecided.append(undecided)
        self._on_undecided()
        try:
            return await undecided.decided
        finally:
            if undecided in self._undecided:
                self._undecided.remove(undecided)

    def match_by_arguments(self) -> bool:
        """Gives waiting calls the entries that have their arguments. True if there was any."""

        def with_same_arguments(wanted: Entry) -> Entry | None:
            for half in _halves_of(wanted):
                candidates = self._by_digest[(wanted.kind, wanted.name), half]
                while candidates and self.is_claimed(candidates[0]):
                    candidates.popleft()
                if candidates:
                    return self._take(candidates[0], wanted)
            return None

        return self._decide(with_same_arguments)

    def match_by_occurrence(self) -> bool:
        """For records and timers, whose arguments may differ on a replay. True if any was waiting."""

        def with_same_occurrence(wanted: Entry) -> Entry | None:
            if wanted.kind in STRICT_KINDS:
                return None
            known = self._unclaimed[wanted.kind, wanted.name].get(wanted.occurrence)
            return self._take(known, wanted) if known else self._as_new(wanted)

        return self._decide(with_same_occurrence)

    def divergence(self) -> DivergenceError | None:
        """For a run that can go no further, or has ended: what it should have reached, if anything."""
        if (missed := next(iter(self._unclaimed_strict), None)) is None:
            return None
        wanted = self._undecided[0].wanted if self._undecided else None
        if wanted is None:
            what = f"it did not reach {_describe(missed)}"
        elif wanted.occurrence in self._unclaimed[wanted.kind, wanted.name]:
            what = f"{wanted.place} reached {wanted.title} with other arguments than before"
        else:
            what = f"{wanted.place} reached {wanted.title} before {_describe(missed)}"
        remedy = "Take whatever can differ between two runs from moim.record, moim.now or moim.uuid."
        return DivergenceError(f"The replay has diverged: {what}. {remedy}")

    def _want(self, kind: str, name: str, digest: str | None, place: str) -> Entry:
        if self._given_back and (again := self._given_back.get((kind, name))):
            return Entry(kind, name, heapq.heappop(again), digest, place=place)
        self._calls[kind, name] += 1
        while self._passed and self._calls[kind, name] in self._passed[kind, name]:
            self._calls[kind, name] += 1
        return Entry(kind, name, self._calls[kind, name], digest, place=place)

    def _may_be_known(self, wanted: Entry) -> bool:
        """No new effect begins before the old ones are reached, since it might be one of them, renamed."""
        is_strict = wanted.kind in STRICT_KINDS
        return bool(self._unclaimed_strict if is_strict else self._unclaimed[wanted.kind, wanted.name])

    def _take(self, known: Entry, wanted: Entry) -> Entry:
        known.place = wanted.place
        of_name = self._unclaimed[known.kind, known.name]
        del of_name[known.occurrence]
        self._unclaimed_strict.pop(known, None)
        if self._undecided and not of_name:
            # Later, because this may be running for one of them.
            self._undecided[0].decided.get_loop().call_soon(self._release_new_calls)
        return known

    def _release_new_calls(self) -> None:
        self._decide(lambda wanted: None if self._may_be_known(wanted) else self._as_new(wanted))

    def _as_new(self, wanted: Entry) -> Entry:
        used = self._used[wanted.kind, wanted.name]
        while wanted.occurrence in used:
            wanted.occurrence += 1
        used.add(wanted.occurrence)
        return wanted

    def _decide(self, entry_for: Callable[[Entry], Entry | None]) -> bool:
        left = []
        for undecided in self._undecided:
            if not undecided.decided.done() and (entry := entry_for(undecided.wanted)):
                undecided.decided.set_result(entry)
            else:
                left.append(undecided)
        has_decided, self._undecided = len(left) < len(self._undecided), left
        return has_decided
