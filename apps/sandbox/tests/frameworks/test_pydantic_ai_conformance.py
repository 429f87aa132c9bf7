"""Pydantic AI's own suite for durable engines, on the adapter and on the runner's journal."""

import uuid

import pytest
from pydantic_ai.durable_exec.conformance import DurableEngineSuite, EngineRun

from moim.testing._stored_run import Clock, StoredRun
from moim_runner.agents.pydantic_ai import host
from moim_runner.agents.pydantic_ai.engine import Engine
from moim_runner.agents.state import reader
from moim_runner.agents.tools import Tools
from moim_runner.agents.turn import as_step
from moim_runner.steps.context import TurnContext
from moim_runner.steps.loading import Step


async def no_state(run):
    return []


class MoimEngine:
    name = "Moim"

    def __init__(self, streams):
        self._streams = streams
        self._runs = {}

    def durability(self):
        return Engine(streams=self._streams)

    async def run(self, agent, prompt):
        # moim.yaml lists nothing, so every tool is an effect.
        tools = Tools({}, None)
        step = Step("agent.py", as_step(host(agent, tools), tools, None))
        task_id = str(uuid.uuid4())
        ids = {"taskId": task_id, "contextId": "c", "messageId": "m", "turn": 1}
        a2a = {**ids, "parts": [{"text": prompt}], "metadata": {}, "history": [], "conversation": []}
        self._runs[task_id] = StoredRun([step], Clock()), {"question": prompt, "chatId": "c", "a2a": a2a}
        return await self._attempt(task_id)

    async def recover(self, run, *, after=None):
        if after is not None:
            journal = self._runs[run.id][0].journal
            ends = [index for index, row in enumerate(journal) if row[1] == "done"]
            del journal[ends[after - 1] + 1 :]
            # The suite wants the calls after the cut to run again, which moim.testing takes for a fault.
            self._runs[run.id][0]._happened.clear()
        return await self._attempt(run.id)

    async def _attempt(self, task_id):
        stored, data = self._runs[task_id]
        reader.set(no_state)
        ending, _ = await stored.attempt({"data": data, "memory": {}}, TurnContext(task_id, 1, "c"))
        named = [(event, key.split(" ", 2)[2]) for key, event, *_ in stored.journal]
        units, failed = ([name for event, name in named if event == each] for each in ("done", "failed"))
        output = ending if isinstance(ending, BaseException) else ending["text"]
        return EngineRun(task_id, output, units, failed=failed)


class TestEngine(DurableEngineSuite):
    @pytest.fixture
    def anyio_backend(self):
        return "asyncio"

    @pytest.fixture
    def engine(self, request):
        # That test's model cannot stream, and the adapter does not ask such a model to.
        return MoimEngine(streams="concurrent" not in request.node.name)

    def model_request_unit(self, name):
        return "model"

    def expected_units(self, name):
        """Without this, the suite would also pass for an engine that journals no tool."""
        tools = {"PrefixTools": ["extra_echo"], "Toolset": ["echo"], "HandleDeferredToolCalls": ["echo"]}
        tools["MCP"] = ["extra.get_tools", "extra_tool", "extra.get_tools"]
        return tools.get(name)
