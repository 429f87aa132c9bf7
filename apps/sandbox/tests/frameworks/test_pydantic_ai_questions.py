"""A Pydantic AI agent's approvals and deferred calls become questions."""

from datetime import timedelta

import pytest
from model_server import ToolCall
from world import APPROVED, calling, told

from moim import DurableError


def test_each_of_two_calls_gets_its_own_answer(example, bank, model):
    agent = example("pydantic-agent")
    task = agent.send("Refund A-1001 and A-1002").task_id
    assert "A-1002" in agent.send("Not that one", task_id=task).text
    assert agent.send("yes", task_id=task).state == "completed"
    assert bank.paid == ["A-1002"]
    assert any("They said: Not that one" in each for each in told(model))


def test_a_refused_approval_is_told_to_the_model(app, bank):
    agent = app("agent = Agent(model(), tools=[refund])", APPROVED)
    assert "was refused" in agent.refuse(agent.send("A-1").task_id, "manager").text
    assert bank.paid == []


def test_a_tool_that_raises_approval_required_asks_the_caller_and_people_once_each(app, bank):
    agent = app(
        """
        agent = Agent(model())
        @agent.tool(name="refund")
        def careful(ctx, order: str):
            if not ctx.tool_call_approved:
                raise ApprovalRequired
            return refund(order)
        """,
        APPROVED,
    )
    task = agent.send("A-1").task_id
    assert (agent.approve(task, "manager").state, bank.paid) == ("input-required", [])
    assert (agent.send("yes", task_id=task).text, bank.paid) == ("Done: R-A-1", ["A-1"])


def test_deferred_and_external_calls_take_the_callers_answer_as_their_result(app, bank, model):
    agent = app("""
        def job(order: str):
            raise CallDeferred({"job": refund(order)})
        external = ExternalToolset([ToolDefinition(name="locate")])
        agent = Agent(model(), tools=[job], toolsets=[external], output_type=[str, DeferredToolRequests])
    """)
    model.script = calling(("job", {"order": "A"}), ("locate", {}))
    reply, asked = agent.send("Go"), {}
    while reply.state == "input-required":
        about = reply.parts[1]["data"]
        asked[about["tool"]] = about.get("metadata")
        answer = {"text": "over"} if about["tool"] == "job" else {"data": {"city": "Busan"}}
        reply = agent.send(task_id=reply.task_id, parts=[answer])
    assert asked == {"job": {"job": "R-A"}, "locate": None}
    assert (sorted(told(model)), bank.paid) == (["over", '{"city":"Busan"}'], ["A"])


def test_the_agents_own_handler_answers_first_and_its_token_is_a_callback(app, bank, tmp_path):
    agent = app("""
        from datetime import timedelta
        def hand_on(ctx, requests, token):
            with open("tokens", "a") as file:
                print(token, requests.approvals[0].tool_call_id, file=file)
        handler = HandleDeferredToolCalls(hand_on, timeout=timedelta(days=1))
        agent = Agent(model(), tools=[Tool(refund, requires_approval=True)], capabilities=[handler])
    """)
    assert agent.send("A-1").state == "working"
    url, call_id = (tmp_path / "tokens").read_text().split()
    assert agent.post(url, {"approvals": {call_id: True}}).text == "Done: R-A-1"
    late = agent.send("A-2").task_id
    agent.advance(timedelta(days=2))
    assert (agent.get(late).state, bank.paid) == ("completed", ["A-1"])


def test_a_toolset_keeps_its_instructions_and_its_validator_is_not_run_again(app, bank, model):
    agent = app("""
        seen = []
        def first_only(ctx, order):
            if not ctx.tool_call_approved and not seen:
                seen.append(order)
                raise ApprovalRequired
        toolset = FunctionToolset([Tool(refund, args_validator=first_only)], instructions="Be careful.")
        agent = Agent(model(), toolsets=[toolset])
    """)
    assert (agent.send("no", task_id=agent.send("A-1").task_id).state, bank.paid) == ("completed", [])
    assert model.requests[0]["messages"][0]["content"] == "Be careful."


@pytest.mark.parametrize("ending", ["return 'Chosen'", "raise ModelRetry('Go on.')"])
def test_what_a_tool_writes_to_the_deps_survives_a_question(app, bank, model, ending):
    code = f"""
        def make(a2a): return {{"order": "none"}}
        agent = Agent(model())
        @agent.tool
        def choose(ctx):
            ctx.deps["order"] = "A-7"
            {ending}
        @agent.tool(requires_approval=True)
        def settle(ctx): return refund(ctx.deps["order"])
    """
    steps = {1: ToolCall("choose", {}), 3: ToolCall("settle", {})}
    model.script = lambda messages: steps.get(len(messages), messages[-1]["text"])
    agent = app(code, "context: app.py:make")
    assert (agent.send("yes", task_id=agent.send("Go").task_id).text, bank.paid) == ("R-A-7", ["A-7"])


def test_a_tool_that_writes_and_then_asks_for_an_approval_is_not_run_again(app, bank):
    agent = app("""
        agent = Agent(model())
        @agent.tool(name="refund")
        def hasty(ctx, order: str):
            refund(order)
            if not ctx.tool_call_approved:
                raise ApprovalRequired
    """)
    with pytest.raises(DurableError, match="Ask first"):
        agent.send("A-1")
    assert bank.paid == ["A-1"]


def test_a_call_id_that_comes_again_does_not_inherit_an_approval(app, bank, model):
    code = """
        agent = Agent(model(), tools=[refund])
        @agent.tool
        def note(ctx, order: str):
            raise ApprovalRequired
    """
    steps = {1: ToolCall("note", {"order": "A"}, "call_0"), 3: ToolCall("refund", {"order": "A"}, "call_0")}
    model.script = lambda messages: steps.get(len(messages), "Done")
    agent = app(code, APPROVED)
    assert (agent.send("no", task_id=agent.send("Go").task_id).state, bank.paid) == ("auth-required", [])
