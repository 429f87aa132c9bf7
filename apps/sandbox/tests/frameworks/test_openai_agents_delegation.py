"""Handoffs, and agents of the OpenAI Agents SDK that are tools."""

import pytest
from model_server import ToolCall
from world import CHECKED, delegating

import moim
from moim.testing import crash_everywhere

pytestmark = pytest.mark.usefixtures("fast_clients")


@pytest.mark.parametrize("target", ["clerk", "handoff(clerk, on_handoff=lambda _: None)"])
def test_the_agent_of_a_handoff_asks_pays_and_streams(load, model, bank, target):
    refunding = model.script

    def script(messages):
        if messages[0]["text"] == "boss":
            return ToolCall("transfer_to_clerk", {})
        return refunding([each for each in messages if '"assistant"' not in each["text"]])

    model.script = script
    code = f"""
        clerk = Agent("clerk", instructions=lambda context, agent: "clerk", model=chat, tools=[ask_and_pay])
        agent = Agent("boss", instructions="boss", model=chat, handoffs=[{target}])
        clerk.handoffs.append(agent)
    """
    bank.answers_to_lose = 1
    agent = load(code, CHECKED)
    done = agent.send("yes", task_id=agent.send("Refund A-1").task_id)
    assert (done.chunks, bank.paid, len(model.requests)) == (["Done", ": ", "R-A-1"], ["A-1"], 3)


@pytest.mark.parametrize("options", ["", "on_stream=lambda _: None"])
def test_agents_as_tools_run_side_by_side_and_ask(load, model, bank, options):
    delegating(model, "clerk", [{"input": "Refund A-1"}, {"input": "Refund A-2"}])
    agent = load(
        f"""
        clerk = Agent("clerk", model=chat, tools=[ask_and_pay]).as_tool("clerk", "Refunds", {options})
        agent = Agent("boss", instructions="boss", model=chat, tools=[clerk])
        """,
        CHECKED,
    )
    asked = agent.send("Go")
    assert "A-1" in asked.text
    assert "A-2" in agent.send("yes", task_id=asked.task_id).text
    done = agent.send("no", task_id=asked.task_id)
    assert done.text.startswith("Done: Done: R-A-1 Done: The user did not approve")
    assert (len(done.chunks), bank.paid, len(model.requests)) == (3, ["A-1"], 6)


def test_an_agent_tools_own_approval_is_asked_for_once(load, model, bank):
    delegating(model, "clerk", [{"input": "Refund A-1"}])
    code = """
        clerk = Agent("clerk", model=chat, tools=[ask_and_pay]).as_tool("clerk", "Refunds")
        agent = Agent("boss", instructions="boss", model=chat, tools=[clerk])
    """
    agent = load(code, "tools: { clerk: { approval: { by: 'group:managers' } } }")
    asked = agent.approve(agent.send("Go").task_id, "manager")
    assert (agent.send("yes", task_id=asked.task_id).text, bank.paid) == ("Done: Done: R-A-1", ["A-1"])


RUNS_A_CLERK = """
    @function_tool
    async def clerk(job: str):
        return (await Runner.run(Agent("clerk", model=chat, tools=[pay]), job)).final_output

    agent = Agent("boss", instructions="boss", model=chat, tools=[clerk])
"""


def test_an_agent_that_a_tool_runs_pays_once_wherever_it_crashes(load, model, bank):
    delegating(model, "clerk", [{"job": "Refund A-1"}])

    def scenario():
        bank.paid.clear()
        agent = load(RUNS_A_CLERK, "tools: { clerk: { delegates: true }, refund: { check: 'app.py:find' } }")
        assert (agent.send("Go").text, bank.paid) == ("Done: Done: R-A-1", ["A-1"])

    crash_everywhere(scenario)


@pytest.mark.parametrize("manifest", ["", "tools: { clerk: { readOnly: true } }"])
def test_an_effect_inside_a_tool_that_does_not_delegate_fails_the_task(load, model, bank, manifest):
    delegating(model, "clerk", [{"job": "Refund A-1"}])
    with pytest.raises(moim.DurableError, match="delegates: true"):
        load(RUNS_A_CLERK, manifest).send("Go")
    assert bank.paid == []


def test_a_call_id_that_comes_again_does_not_inherit_an_approval(load, model, bank):
    code = """
        payer = Agent("payer", instructions="payer", model=chat, tools=[pay]).as_tool("payer", "")
        clerk = Agent("clerk", instructions="clerk", model=chat, tools=[payer]).as_tool("clerk", "")
        agent = Agent("boss", instructions="boss", model=chat, tools=[clerk])
    """
    refunding = model.script
    steps = {2: ToolCall("clerk", {"input": "A-1"}), 4: ToolCall("clerk", {"input": "A-1"})}

    def script(messages):
        if messages[0]["text"] == "boss":
            return steps.get(len(messages), "Both")
        if messages[0]["text"] == "clerk" and len(messages) == 2:
            return ToolCall("payer", {"input": "A-1"}, "call_0")
        return refunding(messages)

    model.script = script
    agent = load(code, "tools: { payer: { approval: { by: 'group:managers' } } }")
    waiting = agent.approve(agent.send("Go").task_id, "manager")
    assert (waiting.state, bank.paid) == ("auth-required", ["A-1"])
    assert (agent.refuse(waiting.task_id, "manager").text, bank.paid) == ("Both", ["A-1"])


def test_a_misspelt_approval_stops_a_tool_that_the_deploy_has_not_seen(load, model, bank):
    delegating(model, "clerk", [{"job": "Refund A-1"}])
    tools = "tools: { clerk: { delegates: true }, refnud: { approval: { by: 'group:managers' } } }"
    with pytest.raises(moim.DurableError, match="approval for 'refnud'"):
        load(RUNS_A_CLERK, tools).send("Go")
    assert bank.paid == []
