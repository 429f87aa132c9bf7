"""An a2a-sdk `AgentExecutor`, as an ordinary turn."""

import asyncio
import json
import textwrap
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import pytest
from a2a.server.agent_execution import AgentExecutor
from a2a.server.tasks import TaskUpdater
from a2a.types import Part

from moim_runner.agents.executor import host
from moim_runner.steps.execution import Execution
from moim_runner.steps.loading import Step
from moim_runner.steps.outputs import InvalidOutputError, Outputs
from moim_runner.steps.spans import TurnSpans

TEMPLATE = """
import asyncio, json
from a2a.server.agent_execution import AgentExecutor
from a2a.server.tasks import TaskUpdater
from a2a.types import *
from google.protobuf.json_format import MessageToDict, ParseDict

def text(words):
    return Part(text=words)

def data(value):
    return ParseDict({{"data": value}}, Part())

class agent(AgentExecutor):
    async def cancel(self, context, queue):
        pass

    async def execute(self, context, queue):
        task = TaskUpdater(queue, context.task_id, context.context_id)
        say = lambda *parts, **metadata: task.new_agent_message(list(parts), metadata or None)
{}
"""


@pytest.fixture
def executing(hosted):
    def load(body, manifest=""):
        return hosted(TEMPLATE.format(textwrap.indent(textwrap.dedent(body), " " * 8)), manifest)

    return load


def test_the_example_streams_asks_and_pays(example, bank):
    agent = example("executor")
    assert agent.send("Hi").chunks == ["Hello", " there"]
    asked = agent.send("Refund A-1001 and A-1002")
    assert (asked.state, bank.paid) == ("input-required", [])
    assert json.dumps(asked.parts[1], sort_keys=True) == '{"data": {"order": "A-1001", "won": 32000}}'
    assert "A-1002" in agent.send("yes", task_id=asked.task_id).text
    done = agent.send("no", task_id=asked.task_id)
    assert done.text == "Done: Refunded, with the receipt R-A-1001. The user did not approve. They said: no"
    assert (len(done.chunks), bank.paid, agent.memory) == (3, ["A-1001"], {})


def test_a_later_turn_gets_the_task_as_the_executor_has_left_it(executing):
    agent = executing("""
        if context.current_task:
            await queue.enqueue_event(context.current_task)
            return await task.complete(say(data(MessageToDict(context.current_task))))
        await task.add_artifact([text("a")], "draft")
        await task.add_artifact([text("b")], "draft", append=True, last_chunk=True)
        question = say(data({"form": 1}), text("Sign in"), kind="form")
        await task.update_status(TaskState.TASK_STATE_AUTH_REQUIRED, question, metadata={"step": 2})
    """)
    asked = agent.send("Go")
    assert (asked.state, asked.metadata) == ("auth-required", {"kind": "form"})
    assert asked.parts == [{"data": {"form": 1}}, {"text": "Sign in"}]
    done = agent.send("Done", task_id=asked.task_id)
    task = done.parts[0]["data"]
    assert (task["id"], task["metadata"]) == (asked.task_id, {"step": 2})
    assert task["status"] == {"state": "TASK_STATE_AUTH_REQUIRED", "message": task["history"][1]}
    assert [each["parts"] for each in task["history"]] == [[{"text": "Go"}], asked.parts]
    assert task["artifacts"] == [{"artifactId": "draft", "parts": [{"text": "a"}, {"text": "b"}]}]
    assert done.artifacts == [{"artifactId": "draft", "parts": [{"text": "ab"}]}]


def test_questions_that_are_never_answered_do_not_fill_the_memory(executing):
    agent = executing("""
        await task.add_artifact([text("a" * 200_000)], "fits")
        await task.add_artifact([text("b" * 200_000)], "too much")
        await task.requires_input()
    """)
    ids = [agent.send("Go").task_id for _ in range(6)]
    assert sorted(agent.memory) == sorted(f"moim/task {each}" for each in ids[3:])


def test_customers_who_send_the_same_context_id_share_no_session(executing):
    body = """
        call = context.call_context
        ids = {context.context_id, context.message.context_id}
        await task.complete(say(data([*ids, call.user.user_name, call.state["caller"], call.state["user"]])))
    """
    agent = executing(body, "users: { issuers: [bank] }")
    callers = [agent.for_customer("bank", "1"), agent.for_customer("bank", "2"), agent]
    seen = [each.send("Hi", context_id="same").parts[0]["data"] for each in callers]
    assert len({context_id for context_id, *_ in seen} - {"same"}) == 3
    assert [each[1] for each in seen] == ["customer:bank:1", "customer:bank:2", f"conversation:{seen[2][0]}"]
    assert (seen[0][3]["subject"], seen[2][2:]) == ("1", ["key:test", None])
    assert callers[0].send("Again", context_id="same").parts[0]["data"] == seen[0]


@pytest.mark.parametrize(
    ("body", "state", "text"),
    [
        ('await task.reject(say(text("Not mine")))', "rejected", "Not mine"),
        ('await task.failed(say(text("No funds")))', "failed", "No funds"),
        ('await task.add_artifact([text("Pa")], "response"); await task.failed()', "failed", "a failure"),
        ("await task.cancel()", "failed", "The agent has canceled the task."),
        ('await task.start_work(say(text("Paid"))); await task.complete()', "completed", "Paid"),
        ('await task.complete(say(text("Paid"))); raise OSError("in tidying up")', "completed", "Paid"),
        ('await queue.enqueue_event(say(text("Paid"))); await task.failed()', "completed", "Paid"),
    ],
)
def test_the_task_ends_as_the_executor_says(executing, body, state, text):
    reply = executing(body).send("Go")
    assert reply.state == state
    assert text in reply.text


@pytest.mark.parametrize(
    ("body", "error", "cause"),
    [
        ("await task.start_work()", InvalidOutputError, "returned without a final state"),
        ('await task.requires_input(); raise OSError("disk")', OSError, "disk"),
        ("raise asyncio.CancelledError", RuntimeError, "nobody has canceled"),
        ('await queue.enqueue_event("Hi")', InvalidOutputError, "a str, which is no A2A event"),
    ],
)
def test_an_executor_that_does_not_end_its_task_fails_it(executing, body, error, cause):
    with pytest.raises(error, match=cause):
        executing(body).send("Go")


@pytest.mark.parametrize("number", [2**53 + 1, Decimal("0.12345678901234567891")])
def test_a_number_that_the_sdk_would_round_is_rejected(executing, number):
    reply = executing("await task.complete()").send(parts=[{"data": {"to": [number]}}])
    assert (reply.state, "Send it as a string" in reply.text) == ("rejected", True)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("agent = TaskUpdater", "is not an AgentExecutor"),
        ("agent.__init__ = lambda self, model: None", "is a class that takes arguments"),
        ("class agent(AgentExecutor): pass", "could not be made: TypeError"),
    ],
)
def test_what_is_no_executor_is_refused_at_deploy(hosted, code, cause):
    with pytest.raises(ImportError, match=cause):
        hosted(TEMPLATE.format("") + code)


def take_turn(execute, on_cancel=None):
    """Returns the outputs and the ending as they go to the worker. `execute` may cancel the turn."""

    class Executor(AgentExecutor):
        async def execute(self, context, queue):
            await execute(TaskUpdater(queue, context.task_id, context.context_id), turn.cancel, sent)

        async def cancel(self, context, queue):
            await on_cancel(TaskUpdater(queue, context.task_id, context.context_id))

    lists = {key: [] for key in ("referenceTaskIds", "extensions", "acceptedOutputModes", "history")}
    a2a = {**lists, "taskId": "t", "messageId": "m", "turn": 1, "metadata": {}, "parts": [{"text": "Go"}]}
    sent = []
    outputs = Outputs(lambda output: sent.append(json.loads(output)), 2**20, a2a)
    data = {"a2a": a2a, "chatId": "c", "memory": {}}
    execution = Execution(data, outputs, ThreadPoolExecutor(1), TurnSpans({}))
    with asyncio.Runner() as runner:
        turn = runner.get_loop().create_task(execution.run([Step("app.py", host(Executor))]))
        return sent, runner.get_loop().run_until_complete(turn)


def test_each_event_is_passed_on_at_once_and_in_its_place():
    async def execute(task, _, sent):
        thought = Part(text="Hmm", metadata={"thought": True})
        await task.start_work(task.new_agent_message([Part(text="Looking"), thought], {"step": 1}))
        await task.add_artifact([Part(text="a")], "report", name="Report")
        await task.add_artifact([], "report", append=True, last_chunk=True)
        await task.add_artifact([Part(text="Hi"), Part(raw=b"1")], "response")
        assert len(sent) == 5
        await task.complete()

    sent, ending = take_turn(execute)
    thought = {"text": "Hmm", "metadata": {"thought": True}}
    assert sent[0] == {"kind": "progress", "text": "Looking", "parts": [thought], "metadata": {"step": 1}}
    assert [each["artifact"] for each in sent if "artifact" in each] == [
        {
            "artifactId": "report",
            "name": "Report",
            "parts": [{"text": "a"}],
            "append": False,
            "lastChunk": False,
        },
        {"artifactId": "report", "parts": [{"text": ""}], "append": True, "lastChunk": True},
        {"artifactId": "response-parts", "parts": [{"raw": "MQ=="}], "append": False, "lastChunk": False},
    ]
    assert (sent[3]["text"], ending["text"], ending["reply"]) == ("Hi", "Hi", False)


def test_a_bare_message_is_answered_as_one():
    async def execute(task, *_):
        await task.event_queue.enqueue_event(task.new_agent_message([Part(text="Hi")]))

    sent, ending = take_turn(execute)
    assert (sent, ending["state"], ending["text"], ending["reply"]) == ([], "completed", "Hi", True)


@pytest.mark.parametrize("is_supported", [True, False])
def test_a_cancel_stops_execute_and_reaches_cancel(is_supported):
    happened = set()

    async def execute(task, cancel_turn, _):
        cancel_turn()
        try:
            await asyncio.Future()
        finally:
            happened.add("stopped")

    async def on_cancel(task):
        happened.add(f"cancel {task.task_id}")
        if not is_supported:
            raise NotImplementedError
        await task.cancel()

    with pytest.raises(asyncio.CancelledError):
        take_turn(execute, on_cancel)
    assert happened == {"stopped", "cancel t"}


def test_an_executor_that_finishes_its_payment_despite_a_cancel_completes():
    async def execute(task, cancel_turn, _):
        cancel_turn()
        try:
            await asyncio.Future()
        except asyncio.CancelledError:
            await task.complete(task.new_agent_message([Part(text="Paid")]))

    _, ending = take_turn(execute, lambda _: asyncio.sleep(0))
    assert (ending["state"], ending["text"]) == ("completed", "Paid")


def test_a_cancel_that_says_canceled_at_once_does_not_hide_a_finished_payment():
    async def execute(task, cancel_turn, _):
        cancel_turn()
        try:
            await asyncio.Future()
        except asyncio.CancelledError:
            await task.complete(task.new_agent_message([Part(text="Paid")]))

    _, ending = take_turn(execute, lambda task: task.cancel())
    assert (ending["state"], ending["text"]) == ("completed", "Paid")
