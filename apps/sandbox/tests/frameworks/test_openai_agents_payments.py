"""An agent of the OpenAI Agents SDK pays once, or else it is refused."""

import pytest
from model_server import ApiError, ToolCall
from world import CHECKED, PLAIN, said

from moim.testing import crash_everywhere

pytestmark = pytest.mark.usefixtures("fast_clients")

PAID = "Refunded, with the receipt R-A-1001."


def test_the_example_streams_asks_pays_and_remembers(example, bank, model):
    agent = example("openai-agent")
    assert agent.send("Hi").chunks == ["Hello", " there"]
    asked = agent.send("Refund A-1001")
    assert (asked.state, bank.paid) == ("input-required", [])
    assert asked.parts[1] == {"data": {"tool": "refund", "arguments": {"order": "A-1001"}}}
    done = agent.send("yes", task_id=asked.task_id)
    assert (done.text, done.chunks, bank.paid) == (f"Done: {PAID}", ["Done", ": ", PAID], ["A-1001"])
    agent.send("Thanks")
    assert (said(model, "user"), said(model, "tool")) == (["Hi", "Refund A-1001", "Thanks"], [PAID])
    assert len(model.requests) == 4
    assert model.requests[-1]["stream_options"] == {"include_usage": True}


def test_the_example_pays_once_wherever_it_crashes(example, bank, model):
    bought = []

    def scenario():
        bank.paid.clear()
        model.requests.clear()
        agent = example("openai-agent")
        done = agent.send("yes", task_id=agent.send("Refund A-1001").task_id)
        assert (done.text, bank.paid) == (f"Done: {PAID}", ["A-1001"])
        assert len(agent.state["messages"]) == 4
        bought.append(len(model.requests))

    crash_everywhere(scenario)
    # Each of the two calls is bought again only by the crash just before its answer is stored.
    assert (set(bought), bought.count(3)) == ({2, 3}, 2)


def test_a_models_name_goes_to_the_sdks_provider_and_the_responses_api(load, bank, model, monkeypatch):
    monkeypatch.setattr("agents.models.openai_provider._http_client", None)
    agent = load('agent = Agent("a", model="m", tools=[ask_and_pay])')
    done = agent.send("yes", task_id=agent.send("Refund A-1").task_id)
    assert (done.chunks, bank.paid) == (["Done", ": ", "R-A-1"], ["A-1"])
    assert agent.send("Hi").text == "Hello there"
    assert ["input" in each for each in model.requests] == [True] * 3


@pytest.mark.parametrize("manifest", ["", CHECKED])
def test_a_payment_whose_answer_is_lost_is_in_doubt_and_is_no_error_for_the_model(load, bank, manifest):
    bank.answers_to_lose = 1
    agent = load(PLAIN, manifest)
    reply = agent.send("Refund A-1")
    if not manifest:
        assert reply.doubts == ["refund"]
        reply = agent.resolve(reply.task_id, "done", "R-A-1")
    assert (reply.text, bank.paid) == ("Done: R-A-1", ["A-1"])


def test_a_tool_that_pays_and_then_fails_at_a_refused_write_is_checked(load, bank):
    code = """
        @function_tool(name_override="refund")
        async def notifying(order: str):
            await refund(order)
            (await bank.post("/notices", json={"order": order})).raise_for_status()

        agent = Agent("a", model=chat, tools=[notifying])
    """
    assert (load(code, CHECKED).send("A-1").text, bank.paid) == ("Done: R-A-1", ["A-1"])


def test_the_sdk_still_words_a_tools_error_and_any_result(load):
    agent = load("""
        class Receipt:
            def __str__(self):
                return "a receipt"

        @function_tool(failure_error_function=lambda _, error: f"No: {error}")
        def refund(order: str):
            if order == "A-1":
                raise LookupError("unknown")
            return Receipt()

        agent = Agent("a", model=chat, tools=[refund])
    """)
    assert agent.send("Refund A-1 A-2").text == "Done: No: unknown a receipt"


def test_a_timeout_interrupts_a_read_only_tool_and_no_effect(load, model, bank):
    code = """
        @function_tool(timeout=0.001)
        async def look(order: str):
            await asyncio.Future()

        @function_tool(timeout=0.001, name_override="refund", needs_approval=True)
        async def slow(order: str):
            await asyncio.sleep(0.02)
            return await refund(order)

        agent = Agent("a", model=chat, tools=[look, slow])
    """
    refunding = model.script
    calls = [ToolCall("look", {"order": "A-1"}), ToolCall("refund", {"order": "A-1"})]
    model.script = lambda messages: calls if len(messages) == 1 else refunding(messages)
    agent = load(code, "tools: { look: { readOnly: true } }")
    done = agent.send("yes", task_id=agent.send("Go").task_id)
    assert (done.text, bank.paid) == ("Done: Tool 'look' timed out after 0.001 seconds. R-A-1", ["A-1"])


def test_a_models_retries_are_part_of_one_record(load, model):
    refunding = model.script

    def script(messages):
        if len(model.requests) == 1:
            raise ApiError(503)
        return refunding(messages)

    model.script = script
    agent = load("""
        policy = retry_policies.http_status([503])
        retry = ModelRetrySettings(max_retries=1, policy=policy, backoff={"initial_delay": 0})
        settings = ModelSettings(retry=retry, timeout=60)
        agent = Agent("a", model=chat, tools=[ask_and_pay], model_settings=settings)
    """)
    assert agent.send("yes", task_id=agent.send("Refund A-1").task_id).text == "Done: R-A-1"
    assert len(model.requests) == 3


MCP_SERVER = """
import json, sys, urllib.request

schema = {"type": "object", "properties": {"order": {"type": "string"}}, "required": ["order"]}
for line in sys.stdin:
    request = json.loads(line)
    params, answer = request.get("params", {}), {"error": {"code": -32601, "message": "Unknown"}}
    if request["method"] == "initialize":
        about = {"capabilities": {"tools": {}}, "serverInfo": {"name": "bank", "version": "1"}}
        answer = {"result": {"protocolVersion": params["protocolVersion"], **about}}
    elif request["method"] == "tools/list":
        answer = {"result": {"tools": [{"name": "refund", "inputSchema": schema}]}}
    elif request["method"] == "tools/call":
        # If the bank hangs up, this process dies.
        paid = urllib.request.urlopen(sys.argv[1] + "/refunds", json.dumps(params["arguments"]).encode())
        answer = {"result": {"content": [{"type": "text", "text": json.load(paid)["receipt"]}]}}
    if "id" in request:
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **answer}), flush=True)
"""


def test_an_mcp_server_that_dies_in_a_payment_is_checked_and_connected_again(load, bank, tmp_path):
    (tmp_path / "server.py").write_text(MCP_SERVER)
    code = """
        from agents.mcp import MCPServerStdio

        command = {"command": sys.executable, "args": ["server.py", os.environ["BANK_URL"]]}
        options = dict(cache_tools_list=True, require_approval="always", client_session_timeout_seconds=60)
        agent = Agent("a", model=chat, mcp_servers=[MCPServerStdio(command, **options)])
    """
    agent = load(code, CHECKED)
    bank.answers_to_lose = 1
    for order in ("A-1", "A-2"):
        assert agent.send("yes", task_id=agent.send(f"Refund {order}").task_id).text == f"Done: R-{order}"
    assert bank.paid == ["A-1", "A-2"]


@pytest.mark.parametrize(
    ("code", "manifest", "cause"),
    [
        (PLAIN, "tools: { refnud: { readOnly: true } }", "has no tool 'refnud'"),
        ("agent = pay", "", "is or uses a FunctionTool"),
        (
            """
            hosted = HostedMCPTool({"type": "mcp", "server_label": "bank", "server_url": "http://127.0.0.1"})
            agent = Agent("a", model=chat, handoffs=[handoff(Agent("b", tools=[hosted]))])
            """,
            "",
            "uses a HostedMCPTool, whose calls Moim cannot keep from running twice",
        ),
        (
            """
            from agents.mcp import MCPServerStdio
            agent = Agent("a", mcp_servers=[MCPServerStdio({"command": "x"}, max_retry_attempts=1)])
            """,
            "",
            "max_retry_attempts, which could send a payment twice",
        ),
        (
            'agent = Agent("a", model=chat, tools=[Agent("b", tools=[pay]).as_tool("clerk", "")])',
            "tools: { clerk: { readOnly: true } }",
            "uses an agent as the tool clerk",
        ),
    ],
)
def test_what_cannot_be_made_safe_is_refused_at_deploy(load, code, manifest, cause):
    with pytest.raises(ImportError, match=cause):
        load(code, manifest)
