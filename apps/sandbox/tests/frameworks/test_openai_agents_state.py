"""What an agent of the OpenAI Agents SDK answers, and keeps of its conversation and its context."""

import json

import pytest
from agents import tracing
from model_server import ApiError, ToolCall
from world import PLAIN, said

from moim_runner.agents.turn import UNFINISHED

pytestmark = pytest.mark.usefixtures("fast_clients")


def test_the_history_shows_a_payment_of_a_task_that_is_canceled_at_a_question(load, bank, model):
    agent = load("""
        async def is_large(context, arguments, call_id):
            return arguments["order"] == "A-2"

        agent = Agent("a", model=chat, tools=[function_tool(refund, needs_approval=is_large)])
    """)
    asked = agent.send("Refund A-1 A-2")
    assert agent.cancel(asked.task_id).state == "canceled"
    assert agent.send("Hi").text == "Hello there"
    assert (said(model, "tool"), bank.paid) == (["R-A-1", UNFINISHED], ["A-1"])


def test_the_history_shows_a_payment_of_a_task_that_has_failed(load, model):
    refunding = model.script

    def script(messages):
        if messages[-1]["role"] == "tool":
            raise ApiError(400, "Too long.")
        return refunding(messages)

    model.script = script
    agent = load(PLAIN)
    with pytest.raises(Exception, match="Too long"):
        agent.send("Refund A-1")
    agent.send("Hi")
    assert said(model, "tool") == ["R-A-1"]


def test_each_turn_stores_only_what_it_adds(load, model):
    agent = load(PLAIN)
    agent.send("Refund A-1")
    stored = agent._own.conversation().state
    first = stored.items
    agent.send("Refund A-2")
    assert (len(first), stored.items[:4], len(stored.items)) == (4, first, 8)


def test_what_a_tool_writes_to_the_context_survives_a_question(load, model, bank):
    code = """
        @dataclasses.dataclass
        class Cart:
            caller: str
            order: str = "none"

        def make(a2a):
            return Cart(a2a["caller"])

        @function_tool
        def choose(context: RunContextWrapper[Cart]):
            context.context.order = "A-7"

        @function_tool(needs_approval=True)
        async def settle(context: RunContextWrapper[Cart]):
            return await refund(context.context.order) + " for " + context.context.caller

        agent = Agent("a", model=chat, tools=[choose, settle])
    """
    steps = {1: ToolCall("choose", {}), 3: ToolCall("settle", {})}
    model.script = lambda messages: steps.get(len(messages), messages[-1]["text"])
    agent = load(code, "context: app.py:make\ntools: { choose: { readOnly: true } }")
    assert agent.send("yes", task_id=agent.send("Go").task_id).text == "R-A-7 for key:test"


def test_what_a_tool_writes_to_the_context_before_it_raises_survives_a_question(load, model, bank):
    code = """
        def make(a2a):
            return {"is_blocked": False}

        @function_tool
        def screen(context: RunContextWrapper):
            context.context["is_blocked"] = True
            raise ValueError("fraud")

        @function_tool(needs_approval=True)
        async def settle(context: RunContextWrapper):
            return "Blocked" if context.context["is_blocked"] else await refund("A-1")

        agent = Agent("a", model=chat, tools=[screen, settle])
    """
    steps = {1: ToolCall("screen", {}), 3: ToolCall("settle", {})}
    model.script = lambda messages: steps.get(len(messages), messages[-1]["text"])
    agent = load(code, "context: app.py:make")
    assert (agent.send("yes", task_id=agent.send("Go").task_id).text, bank.paid) == ("Blocked", [])


def test_a_call_id_that_comes_again_does_not_break_the_conversation(load, model, bank):
    def script(messages):
        text = messages[-1]["text"]
        return ToolCall("refund", {"order": text}, "call_0") if messages[-1]["role"] == "user" else text

    model.script = script
    agent = load('agent = Agent("a", model=chat, tools=[ask_and_pay])')
    for order in ("A-1", "A-2"):
        assert agent.send("yes", task_id=agent.send(order).task_id).text == f"R-{order}"
    assert (said(model, "tool"), bank.paid) == (["R-A-1", "R-A-2"], ["A-1", "A-2"])


def test_structured_output_is_the_answers_data(load, model):
    agent = load("""
        @dataclasses.dataclass
        class Verdict:
            text: str
            won: int

        agent = Agent("a", model=chat, output_type=Verdict)
    """)
    model.script = lambda _: json.dumps({"response": {"text": "ok", "won": 5}})
    reply = agent.send("Judge")
    assert (reply.data, reply.chunks) == ({"text": "ok", "won": 5}, [])


def test_the_authors_agent_is_not_changed_and_nothing_is_traced(load):
    traces = []

    class Collector(tracing.TracingProcessor):
        on_trace_start = on_trace_end = on_span_start = on_span_end = traces.append
        shutdown = force_flush = bool

    tracing.set_trace_processors([Collector()])
    tracing.set_tracing_disabled(False)
    agent = load("""
        @function_tool
        def refund(order: str):
            return str(before == (vars(agent), vars(pay), vars(pay.on_invoke_tool)))

        pay = refund
        agent = Agent("a", model=chat, tools=[pay])
        before = (dict(vars(agent)), dict(vars(pay)), dict(vars(pay.on_invoke_tool)))
    """)
    assert (agent.send("Refund A-1").text, traces) == ("Done: True", [])
