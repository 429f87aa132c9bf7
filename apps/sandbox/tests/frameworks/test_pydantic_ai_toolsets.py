"""A Pydantic AI tool is journaled wherever it comes from, or else the agent is refused."""

import socket
import threading

import pydantic_ai.mcp  # noqa: F401 (or two threads would import its packages at once)
import pytest
import uvicorn
from fastmcp import FastMCP
from model_server import ToolCall
from world import APPROVED, CHECKED, calling, everywhere

from moim import DurableError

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
