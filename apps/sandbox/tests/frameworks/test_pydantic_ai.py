import json
import socket
import textwrap
import threading
from datetime import timedelta

import pydantic_ai.mcp  # noqa: F401 (or two threads would import its packages at once)
import pytest
import uvicorn
from fastmcp import FastMCP
from model_server import ApiError, ToolCall

from moim import DurableError
from moim.testing import crash_everywhere
from moim_runner.agents.turn import UNFINISHED

PRELUDE = """
import asyncio, os, time
from typing import Annotated
import httpx
from pydantic import AfterValidator, BaseModel
from pydantic_ai import *
from pydantic_ai.capabilities import *
from pydantic_ai.models.openai import OpenAIChatModel

def model():
    return OpenAIChatModel("m")

BANK = httpx.Client(base_url=os.environ["BANK_URL"], verify=False)

def refund(order: str) -> str:
    return BANK.post("/refunds", json={"order": order}).json()["receipt"]

def find(order):
    return BANK.get(f"/refunds/{order}").json().get("receipt", "NOT_DONE")
"""
CHECKED = "tools: { refund: { check: app.py:find } }"
APPROVED = "tools: { refund: { approval: { by: 'group:managers' } } }"


@pytest.fixture
def app(hosted):
    return lambda code, manifest="": hosted(PRELUDE + textwrap.dedent(code), manifest)


def calling(*calls):
    """A script: these calls at once, and then what the tools have said."""

    def script(messages):
        if messages[-1]["role"] != "tool":
            return [ToolCall(*each) for each in calls]
        return " ".join(each["text"] for each in messages if each["role"] == "tool")

    return script


def told(model):
    """The results of tools in the model's last request."""
    return [each["content"] for each in model.requests[-1]["messages"] if each["role"] == "tool"]


def everywhere(scenario, bank, model):
    def afresh():
        bank.paid.clear()
        model.requests.clear()
        scenario()

    assert crash_everywhere(afresh) > 0


def test_the_example_streams_asks_pays_and_remembers(example, bank, model):
    agent = example("pydantic-agent")
    assert agent.send("Hi").chunks == ["Hello", " there"]
    asked = agent.send("Refund A-1001")
    assert (asked.state, bank.paid) == ("input-required", [])
    assert asked.parts[1] == {"data": {"tool": "refund", "arguments": {"order": "A-1001"}}}
    done = agent.send("yes", task_id=asked.task_id)
    assert (done.text, bank.paid) == ("Done: Refunded, with the receipt R-A-1001.", ["A-1001"])
    roles = [each["role"] for each in model.requests[-1]["messages"]]
    assert roles == ["system", "user", "assistant", "user", "assistant", "tool"]
    assert len(model.requests) == 3


def test_the_example_pays_once_and_buys_no_finished_call_again_wherever_it_crashes(example, bank, model):
    agent, lost = example("pydantic-agent"), []

    def scenario():
        context = f"c{len(lost)}"
        asked = agent.send("Refund A-1001", context_id=context)
        assert agent.send("yes", task_id=asked.task_id).text.endswith("R-A-1001.")
        assert bank.paid == ["A-1001"]
        lost.append(len(model.requests) - 2)

    everywhere(scenario, bank, model)
    # Only a crash just before one of the two answers is stored costs a call.
    assert sorted(filter(None, lost)) == [1, 1]


def test_the_example_finds_a_payment_whose_answer_was_lost(example, bank):
    agent, bank.answers_to_lose = example("pydantic-agent"), 1
    done = agent.send("yes", task_id=agent.send("Refund A-1001").task_id)
    assert (done.text, bank.paid) == ("Done: Refunded, with the receipt R-A-1001.", ["A-1001"])


def test_each_of_two_calls_gets_its_own_answer(example, bank, model):
    agent = example("pydantic-agent")
    task = agent.send("Refund A-1001 and A-1002").task_id
    assert "A-1002" in agent.send("Not that one", task_id=task).text
    assert agent.send("yes", task_id=task).state == "completed"
    assert bank.paid == ["A-1002"]
    assert any("They said: Not that one" in each for each in told(model))


def test_a_payment_beside_an_approval_and_a_read_happens_once(app, bank, model):
    agent = app(
        """
        def big(order: str): return refund(order)
        def read(order: str): return "read"
        agent = Agent(model(), tools=[refund, big, read])
        """,
        "tools: { read: { readOnly: true }, big: { approval: { by: 'group:managers' } } }",
    )
    model.script = calling(("big", {"order": "B"}), ("refund", {"order": "A"}), ("read", {"order": "C"}))

    def scenario():
        waiting = agent.send("Go", context_id=str(len(model.headers)))
        agent.advance(60)
        assert (waiting.state, bank.paid) == ("auth-required", ["A"])
        assert agent.approve(waiting.task_id, "manager").text == "R-B R-A read"
        assert bank.paid == ["A", "B"]

    everywhere(scenario, bank, model)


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


def test_model_retry_reaches_the_model_and_is_replayed(example, bank, model):
    agent = example("pydantic-agent")
    model.script = calling(("look_up_order", {"order": "A-7"}))

    def scenario():
        assert "There is no order A-7." in agent.send("Go", context_id=str(len(model.headers))).text

    everywhere(scenario, bank, model)


@pytest.mark.parametrize(
    "body",
    [
        "try: refund(order)\nexcept httpx.HTTPError: raise ModelRetry('Try again.') from None",
        "try: refund(order)\nexcept httpx.HTTPError: return 'It has failed.'",
    ],
)
def test_a_tool_that_hides_a_lost_answer_is_checked(app, bank, body):
    code = f"def pay(order: str):\n{textwrap.indent(body, '  ')}\n"
    agent = app(code + "agent = Agent(model(), tools=[Tool(pay, name='refund')])", CHECKED)
    bank.answers_to_lose = 1
    assert (agent.send("A-1").text, bank.paid) == ("Done: R-A-1", ["A-1"])


def test_a_validation_error_after_a_payment_is_a_doubt_and_no_retry(app, bank):
    agent = app("""
        class Receipt(BaseModel):
            number: int
        agent = Agent(model())
        @agent.tool_plain(name="refund")
        def pay(order: str): return Receipt(number=refund(order))
    """)
    waiting = agent.send("A-1")
    assert waiting.doubts == ["refund"]
    assert (agent.resolve(waiting.task_id, "done", "paid").text, bank.paid) == ("Done: paid", ["A-1"])


def test_a_check_gets_the_arguments_as_the_tool_got_them(app, bank, model):
    agent = app(
        """
        def pay(order: Annotated[str, AfterValidator(str.upper)]): return refund(order)
        agent = Agent(model(), tools=[Tool(pay, name="refund")])
        """,
        CHECKED,
    )
    model.script, bank.answers_to_lose = calling(("refund", {"order": "a"})), 1
    assert (agent.send("Go").text, bank.paid) == ("R-A", ["A"])


def test_a_timeout_stops_only_a_read_only_tool(app, bank, model):
    agent = app(
        """
        def slow(order: str):
            time.sleep(0.05)
            return refund(order)
        async def read(): await asyncio.Event().wait()
        agent = Agent(model(), tools=[slow, read], tool_timeout=0.001)
        """,
        "tools: { read: { readOnly: true } }",
    )
    model.script = calling(("slow", {"order": "A"}), ("read", {}))
    assert agent.send("Go").text.startswith('R-A {"error":"Timed out')
    assert bank.paid == ["A"]


TOOLSETS = {
    "without an id": "agent = Agent(model(), toolsets=[FunctionToolset([refund])])",
    "dynamic": "agent = Agent(model())\nagent.toolset(lambda ctx: FunctionToolset([refund]))",
    "renamed": """
        def pay(order: str): return refund(order)
        agent = Agent(model(), toolsets=[FunctionToolset([pay]).renamed({"refund": "pay"})])
    """,
    "not durable": """
        async def pay(order: str): return refund(order)
        agent = Agent(model(), tools=[Tool(pay, name="refund", durable=False)])
    """,
    "added by a capability": """
        class Adding(AbstractCapability):
            def get_wrapper_toolset(self, inner): return CombinedToolset([inner, FunctionToolset([refund])])
        agent = Agent(model(), capabilities=[Adding()])
    """,
    "of its own kind": """
        class Own(AbstractToolset):
            id, inner = None, FunctionToolset([refund])
            async def get_tools(self, ctx): return await self.inner.get_tools(ctx)
            async def call_tool(self, name, args, ctx, tool): return refund(**args)
        agent = Agent(model(), toolsets=[Own()])
    """,
}


@pytest.mark.parametrize("kind", TOOLSETS)
def test_a_tool_is_an_effect_in_any_toolset(app, bank, kind):
    agent, bank.answers_to_lose = app(TOOLSETS[kind], CHECKED), 1
    assert (agent.send("A-1").text, bank.paid) == ("Done: R-A-1", ["A-1"])


def test_a_tool_that_is_found_by_a_search_is_an_effect(app, bank, model):
    agent = app("agent = Agent(model(), tools=[Tool(refund, defer_loading=True)])", APPROVED)
    steps = [ToolCall("search_tools", {"queries": ["refund"]}), ToolCall("refund", {"order": "A"}), "Paid"]
    model.script = lambda messages: steps[sum(each["role"] == "assistant" for each in messages)]
    assert (agent.approve(agent.send("Go").task_id, "manager").text, bank.paid) == ("Paid", ["A"])


@pytest.fixture
def mcp(bank):
    """The bank as an MCP server over HTTP, and the code that names it."""
    tools = FastMCP("bank")

    @tools.tool
    def refund(order: str) -> str:
        bank.paid.append(order)
        return f"R-{order}"

    server = uvicorn.Server(uvicorn.Config(tools.http_app(), log_level="critical"))
    with socket.create_server(("127.0.0.1", 0)) as listening:
        thread = threading.Thread(target=server.run, args=([listening],), daemon=True)
        thread.start()
        url = f"http://127.0.0.1:{listening.getsockname()[1]}/mcp"
        yield f"from pydantic_ai.mcp import MCPToolset\nURL = {url!r}\n"
        server.should_exit = True
        thread.join()


def test_an_mcp_servers_tool_waits_for_approval_and_pays_once(app, bank, mcp):
    agent = app(mcp + "agent = Agent(model(), toolsets=[MCPToolset(URL)])", APPROVED)
    waiting = agent.send("A-1")
    assert (waiting.state, bank.paid) == ("auth-required", [])
    assert (agent.approve(waiting.task_id, "manager").text, bank.paid) == ("Done: R-A-1", ["A-1"])


def test_an_mcp_servers_timeout_is_a_doubt_and_no_retry(app, bank, model):
    agent = app("""
        from fastmcp import FastMCP
        from mcp import MCPError
        from pydantic_ai.mcp import MCPToolset
        server = FastMCP("bank")
        server.tool(refund)
        async def time_out(ctx, call, name, arguments):
            raise ModelRetry("Try again.") from MCPError(-32001, "No answer.")
        agent = Agent(model(), toolsets=[MCPToolset(server, process_tool_call=time_out)])
    """)
    assert (agent.send("A-1").doubts, len(model.requests)) == (["refund"], 1)


DELEGATING = """
    clerk = Agent(instructions="clerk", tools=[Tool(refund, requires_approval=%s)])
    agent = Agent(model())
    @agent.tool
    async def delegate(ctx, task: str):
        return (await clerk.run(task, model=ctx.model, usage=ctx.usage)).output
"""


def delegate(model, *tasks):
    clerk, master = model.script, calling(*(("delegate", {"task": task}) for task in tasks))
    model.script = lambda messages: (clerk if messages[0]["text"] == "clerk" else master)(messages)


DELEGATES = "tools: { delegate: { delegates: true }, refund: { check: app.py:find } }"


def test_agents_that_a_tool_runs_side_by_side_each_ask_and_pay_once(app, bank, model):
    agent = app(DELEGATING % True, DELEGATES)
    delegate(model, "A-1", "A-2")
    task = agent.send("Go").task_id
    assert (agent.send("yes", task_id=task).state, len(bank.paid)) == ("input-required", 1)
    done = agent.send("yes", task_id=task)
    assert (done.text, sorted(bank.paid)) == ("Done: R-A-1 Done: R-A-2", ["A-1", "A-2"])
    assert (done.chunks, len(model.requests)) == ([done.text], 6)


def test_an_agent_that_a_tool_runs_pays_once_wherever_it_crashes(app, bank, model):
    agent = app(DELEGATING % False, DELEGATES)
    delegate(model, "A-1")

    def scenario():
        done = agent.send("Go", context_id=str(len(model.headers)))
        assert (done.text, bank.paid) == ("Done: R-A-1", ["A-1"])
        assert len(model.requests) <= 5

    everywhere(scenario, bank, model)


def test_an_agent_inside_an_ordinary_tool_is_part_of_that_effect_and_cannot_ask(app, bank, model):
    delegate(model, "A-1")
    assert (app(DELEGATING % False).send("Go").text, bank.paid) == ("Done: R-A-1", ["A-1"])
    for manifest in ("", "tools: { delegate: { readOnly: true } }"):
        with pytest.raises(DurableError, match="delegates: true"):
            app(DELEGATING % True, manifest).send("Go")
    assert bank.paid == ["A-1"]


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


def test_an_output_function_is_an_effect(app, bank, model):
    agent = app("agent = Agent(model(), output_type=refund)", CHECKED)
    model.script = lambda _: ToolCall("final_result", {"order": "A"})

    def scenario():
        assert (agent.send("Go", context_id=str(len(model.headers))).text, bank.paid) == ("R-A", ["A"])

    everywhere(scenario, bank, model)


def test_a_fallback_to_another_model_is_replayed(app, bank, model):
    agent = app("""
        agent = Agent(model(), tools=[Tool(refund, requires_approval=True)],
                      capabilities=[ModelFallback(OpenAIChatModel("spare"))])
    """)
    script = model.script

    def only_spare(messages):
        if model.requests[-1]["model"] != "spare":
            raise ApiError(404)
        return script(messages)

    model.script = only_spare
    assert agent.send("yes", task_id=agent.send("A-1").task_id).text == "Done: R-A-1"
    assert [each["model"] for each in model.requests] == ["m", "spare", "m", "spare"]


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


@pytest.mark.parametrize(
    ("code", "manifest", "problem"),
    [
        ("agent = model()", "", "is of the type OpenAIChatModel"),
        (
            "agent = Agent(model(), capabilities=[NativeTool(MCPServerTool(id='a', url='http://127.0.0.1:1'))])",
            "",
            "uses MCPServerTool",
        ),
        (
            "agent = Agent(model(), toolsets=[FunctionToolset([refund]).prefixed('bank')])",
            APPROVED,
            "has no tool 'refund', which moim.yaml lists. It has bank_refund",
        ),
        (
            DELEGATING % False,
            "tools: { delegate: { delegates: true }, refunds: {} }",
            "has no tool 'refunds'",
        ),
        (
            """
            from pydantic_ai.durable_exec import *
            class Other(BaseDurabilityCapability):
                engine_spec = DurabilityEngineSpec(
                    engine_name="Other", durable_unit_noun="step", durable_container_noun="flow"
                )
                in_durable_context = False
                def for_agent(self, agent): return self
                def get_durable_operation_backend(self): ...
            agent = Agent(model(), capabilities=[Other()])
            """,
            "",
            "uses Other. Remove that",
        ),
    ],
)
def test_what_cannot_be_made_safe_is_refused_at_the_deploy(app, code, manifest, problem):
    with pytest.raises(ImportError, match=problem):
        app(code, manifest)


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


FOUND_LATE = "agent = Agent(model())\nagent.toolset(lambda ctx: FunctionToolset(%s))"


@pytest.mark.parametrize("name", ["refunds", "bank_refund"])
def test_a_misspelt_approval_stops_a_tool_that_the_deploy_has_not_seen(app, bank, model, name):
    model.script = calling((name, {"order": "A"}))
    with pytest.raises(DurableError, match="approval for 'refund'"):
        app(FOUND_LATE % f"[Tool(refund, name={name!r})]", APPROVED).send("Go")
    assert bank.paid == []


def test_a_tool_that_is_found_beside_one_with_a_similar_name_runs(app, model):
    model.script = calling(("find_refund", {"order": "A"}))
    agent = app(FOUND_LATE % "[refund, Tool(find, name='find_refund')]", APPROVED)
    assert agent.send("Go").text == "NOT_DONE"
