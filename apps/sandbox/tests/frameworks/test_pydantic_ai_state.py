"""What a Pydantic AI agent answers, streams and keeps of a conversation."""

import json
import textwrap

import pytest
from model_server import ApiError, ToolCall
from world import calling, told

from moim_runner.agents.turn import UNFINISHED


def test_structured_output_is_data_and_deps_come_from_the_context(app, model):
    agent = app(
        """
        from decimal import Decimal
        class Sum(BaseModel):
            won: Decimal
        agent = Agent(model(), output_type=Sum, deps_type=str)
        agent.instructions(lambda ctx: f"For {ctx.deps}")
        def context(a2a): return a2a["caller"]
        """,
        "context: app.py:context",
    )
    model.script = lambda _: ["Let me see", ToolCall("final_result", {"won": "0.10"})]
    for _ in range(2):
        done = agent.send("Go")
        assert (done.artifacts[0]["parts"], done.chunks) == ([{"data": {"won": "0.10"}}], [])
    assert model.requests[0]["messages"][0]["content"] == "For key:test"


GUARDS = {
    "validator": "agent = Agent(model())\nagent.output_validator(guard)",
    "function": "agent = Agent(model(), output_type=TextOutput(guard))",
    "hooks": """
        hooks = Hooks(after_output_process=lambda ctx, output_context, output: guard(output))
        agent = Agent(model(), capabilities=[hooks])
    """,
    "capability": """
        class Guard(AbstractCapability):
            async def after_model_request(self, ctx, *, request_context, response):
                return guard(response.text) and response
        agent = Agent(model(), capabilities=[Guard()])
    """,
}


@pytest.mark.parametrize("kind", GUARDS)
def test_text_that_may_be_refused_does_not_stream(app, model, kind):
    guard = "def guard(text: str):\n  if text == 'secret': raise ModelRetry('No.')\n  return text\n"
    model.script = lambda messages: "secret" if len(messages) == 1 else "fine"
    done = app(guard + textwrap.dedent(GUARDS[kind])).send("Go")
    assert (done.text, done.chunks) == ("fine", [])


def test_hooks_that_only_watch_leave_the_stream(app):
    agent = app("agent = Agent(model(), capabilities=[Hooks(before_run=lambda ctx: None)])")
    assert agent.send("Hi").chunks == ["Hello", " there"]


def test_the_next_task_knows_of_a_payment_before_a_failure(app, bank, model):
    agent, script = app("agent = Agent(model(), tools=[refund])"), model.script

    def fail_after_tool(messages):
        if messages[-1]["role"] == "tool":
            raise ApiError(400)
        return script(messages)

    model.script = fail_after_tool
    with pytest.raises(Exception, match="status_code: 400"):
        agent.send("A-1")
    assert agent.send("Hi").state == "completed"
    assert told(model) == ["R-A-1"]


def test_the_next_task_knows_of_a_payment_beside_a_question_that_was_canceled(app, model):
    agent = app("""
        def big(order: str): ...
        def rich(order: str): return ToolReturn(refund(order), metadata="hidden")
        agent = Agent(model(), tools=[rich, Tool(big, requires_approval=True)])
    """)
    model.script = calling(("rich", {"order": "A"}), ("big", {"order": "B"}))
    task = agent.send("Go").task_id
    model.script = lambda _: "Hello"
    for step in (lambda: None, lambda: agent.cancel(task)):
        step()
        agent.send("Hi")
        assert told(model)[0] == "R-A"
        assert UNFINISHED in told(model)[1]


def test_a_history_that_another_agent_sums_up_is_stored_short_and_summed_up_once(app, bank, model):
    agent = app("""
        writer = Agent(model(), instructions="sum up")
        async def sum_up(messages):
            if len(messages) < 3 or messages[-1].parts[0].part_kind != "user-prompt":
                return messages
            return [*(await writer.run("Sum up")).new_messages()[:1], messages[-1]]
        tools = [Tool(refund, requires_approval=True)]
        agent = Agent("openai-chat:m", tools=tools, capabilities=[ProcessHistory(sum_up)])
    """)
    agent.send("Forget this")
    assert agent.send("yes", task_id=agent.send("A-1").task_id).text == "Done: R-A-1"
    assert len(model.requests) == 4
    stored = json.dumps(agent.state)
    assert ("Forget this" in stored, "R-A-1" in stored) == (False, True)


def test_a_turn_stores_only_what_it_adds(app, model):
    agent = app(
        """
        def retrieve():
            return [{"text": "가 " * 10_000, "score": 0.1}, BinaryContent(b"\\xff", media_type="image/png")]
        agent = Agent(model(), system_prompt="Be brief.", tools=[retrieve])
        """,
        "tools: { retrieve: { readOnly: true } }",
    )
    model.script = lambda messages: ToolCall("retrieve", {}) if messages[-1]["text"] == "Go" else "Found"
    state = agent._own.conversation(call=agent._call).state
    for turn in range(1, 5):
        before = state.items
        agent.send("Go")
        assert (state.items[: len(before)], len(state.items)) == (before, 4 * turn)
    assert len(json.dumps(agent.state, ensure_ascii=False).encode()) < 4 * 45_000


def test_a_dynamic_system_prompt_does_not_store_the_conversation_again(app, model):
    agent = app("""
        agent = Agent(model(), tools=[Tool(refund, requires_approval=True)])
        @agent.system_prompt(dynamic=True)
        def about(ctx): return ctx.prompt
    """)
    state = agent._own.conversation(call=agent._call).state
    agent.send("First")
    first, task = state.items, agent.send("A-1").task_id
    agent.send("Meanwhile")
    agent.send("yes", task_id=task)
    agent.send("Last")
    sent = [(each["role"], each["content"]) for each in model.requests[-1]["messages"]]
    assert [text for role, text in sent if role == "user"] == ["First", "Meanwhile", "A-1", "Last"]
    assert (sent[0], told(model), state.items[:2]) == (("system", "Last"), ["R-A-1"], first)
