"""The approvals and guardrails of an agent of the OpenAI Agents SDK."""

import pytest
from model_server import ToolCall
from world import said

from moim.testing import crash_everywhere

pytestmark = pytest.mark.usefixtures("fast_clients")


def test_a_refusal_reaches_the_model_with_the_callers_words(example, bank):
    agent = example("openai-agent")
    done = agent.send("only half", task_id=agent.send("Refund A-1001").task_id)
    assert "They said: only half" in done.text
    assert bank.paid == []


def test_a_payment_beside_an_approval_happens_once(load, bank, model):
    refunding = model.script
    calls = [ToolCall("large", {"order": "A-2"}), ToolCall("refund", {"order": "A-1"})]
    model.script = lambda messages: calls if len(messages) == 1 else refunding(messages)

    def scenario():
        bank.paid.clear()
        agent = load(
            'agent = Agent("a", model=chat, tools=[pay, function_tool(refund, name_override="large")])',
            "tools: { refund: { check: 'app.py:find' }, large: { approval: { by: 'group:managers' } } }",
        )
        waiting = agent.send("Go")
        assert (waiting.state, "A-2" in bank.paid) == ("auth-required", False)
        assert agent.approve(waiting.task_id, "manager").state == "completed"
        assert sorted(bank.paid) == ["A-1", "A-2"]

    crash_everywhere(scenario)


def test_a_replay_gets_the_verdicts_from_before_the_payment(load, model, bank):
    agent = load("""
        async def is_paid():
            return await find("A-1") != "NOT_DONE"

        @input_guardrail
        async def is_new(*_):
            return GuardrailFunctionOutput(object(), await is_paid())

        @tool_input_guardrail
        async def is_unpaid(data):
            verdicts = ToolGuardrailFunctionOutput
            return verdicts.reject_content("Paid") if await is_paid() else verdicts.allow()

        async def is_large(context, arguments, call_id):
            return await is_paid()

        async def is_open(context, agent):
            return not await is_paid()

        rules = {"needs_approval": is_large, "tool_input_guardrails": [is_unpaid], "is_enabled": is_open}
        first = function_tool(refund, name_override="first", **rules)
        agent = Agent("a", model=chat, tools=[first, ask_and_pay], input_guardrails=[is_new])
    """)
    steps = {1: ToolCall("first", {"order": "A-1"}), 3: ToolCall("refund", {"order": "A-2"})}
    model.script = lambda messages: steps.get(len(messages), "Both")
    assert agent.send("yes", task_id=agent.send("Go").task_id).text == "Both"
    assert bank.paid == ["A-1", "A-2"]


def test_what_a_guardrail_refuses_is_neither_streamed_nor_remembered(load, model):
    agent = load("""
        judge = Agent("judge", instructions="judge", model=chat)

        @input_guardrail
        async def is_polite(context, agent, items):
            return GuardrailFunctionOutput(None, (await Runner.run(judge, items)).final_output == "rude")

        @output_guardrail
        def is_public(context, agent, text):
            return GuardrailFunctionOutput(None, "secret" in text)

        agent = Agent("a", model=chat, input_guardrails=[is_polite], output_guardrails=[is_public])
    """)
    model.script = lambda messages: messages[-1]["text"].removeprefix("Say ")
    with pytest.raises(Exception, match="InputGuardrail"):
        agent.send("Say rude")
    assert (len(model.requests), agent.state) == (1, {})
    with pytest.raises(Exception, match="OutputGuardrail"):
        agent.send("Say secret")
    reply = agent.send("Say hello")
    assert (reply.text, reply.chunks, said(model, "assistant")) == ("hello", [], [])


@pytest.mark.parametrize("data", [False, "no"])
def test_a_yes_beside_a_data_part_that_says_no_approves_nothing(load, bank, data):
    agent = load('agent = Agent("a", model=chat, tools=[ask_and_pay])')
    done = agent.send(task_id=agent.send("A-1").task_id, parts=[{"text": "ok"}, {"data": data}])
    assert (done.state, bank.paid) == ("completed", [])
