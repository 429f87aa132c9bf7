"""LangGraph's own suite for checkpointers. Each read goes to a saver that is rebuilt from the journal."""

import asyncio
from types import SimpleNamespace

from langgraph.checkpoint.conformance import checkpointer_test, validate

from moim_runner.agents.langgraph.nodes import Nodes
from moim_runner.agents.langgraph.saver import JournalSaver
from moim_runner.agents.langgraph.values import Pieces
from moim_runner.frames import from_json, to_json


class ListedNotes:
    def __init__(self):
        self.stored = []

    def add(self, content, _after):
        self.stored.append(from_json(to_json(content)))


def saver_on(notes, kind=JournalSaver):
    saver = kind(notes, Pieces([]), Nodes(SimpleNamespace(matching=SimpleNamespace())))
    saver.restore_pieces()
    saver.restore()
    return saver


class CrashingSaver(JournalSaver):
    def get_tuple(self, config):
        return saver_on(self._notes).get_tuple(config)

    def list(self, config, **options):
        return saver_on(self._notes).list(config, **options)


def test_the_checkpoint_suite_passes():
    @checkpointer_test(name="Moim")
    async def saver():
        yield saver_on(ListedNotes(), CrashingSaver)

    results = asyncio.run(validate(saver)).results.values()
    assert [failure for each in results for failure in each.failures] == []
    assert sum(each.tests_passed for each in results) == 58
