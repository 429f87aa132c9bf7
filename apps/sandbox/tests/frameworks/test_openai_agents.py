"""An agent of the OpenAI Agents SDK, as a durable run."""

import json
import ssl
import textwrap

import pytest
from agents import tracing
from model_server import ApiError, ToolCall

import moim
from moim.testing import crash_everywhere
from moim_runner.agents.turn import UNFINISHED

PRELUDE = """
import asyncio, dataclasses, os, sys
import httpx
from agents import *
from openai import AsyncOpenAI

client = AsyncOpenAI(base_url=os.environ["OPENAI_BASE_URL"], max_retries=0)
chat = OpenAIChatCompletionsModel("m", client)
bank = httpx.AsyncClient(base_url=os.environ["BANK_URL"])

async def refund(order: str) -> str:
    return (await bank.post("/refunds", json={"order": order})).json()["receipt"]

async def find(order):
    found = await bank.get(f"/refunds/{order}")
    return "NOT_DONE" if found.status_code == 404 else found.json()["receipt"]

pay = function_tool(refund)
ask_and_pay = function_tool(refund, needs_approval=True)
"""
PLAIN = 'agent = Agent("a", model=chat, tools=[pay])'
CHECKED = "tools: { refund: { check: 'app.py:find' } }"
PAID = "Refunded, with the receipt R-A-1001."


@pytest.fixture(autouse=True)
def fast_clients(monkeypatch):
    """A client reads the system's certificates when it is made, and these tests make hundreds."""
    monkeypatch.setattr(ssl.SSLContext, "load_verify_locations", lambda *_, **__: None)
    monkeypatch.setattr(ssl.SSLContext, "set_default_verify_paths", lambda *_: None)


@pytest.fixture
def load(hosted):
    return lambda code, manifest="": hosted(PRELUDE + textwrap.dedent(code), manifest)


def said(model, role):
    return [each["content"] for each in model.requests[-1]["messages"] if each["role"] == role]


def delegating(model, tool, arguments):
    """The agent whose instructions are "boss" calls that tool. The others refund."""
    refunding = model.script

    def script(messages):
        is_boss = messages[0]["text"] == "boss" and messages[-1]["role"] == "user"
        return [ToolCall(tool, each) for each in arguments] if is_boss else refunding(messages)

    model.script = script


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


def test_a_refusal_reaches_the_model_with_the_callers_words(example, bank):
    agent = example("openai-agent")
    done = agent.send("only half", task_id=agent.send("Refund A-1001").task_id)
    assert "They said: only half" in done.text
    assert bank.paid == []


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


@pytest.mark.parametrize("data", [False, "no"])
def test_a_yes_beside_a_data_part_that_says_no_approves_nothing(load, bank, data):
    agent = load('agent = Agent("a", model=chat, tools=[ask_and_pay])')
    done = agent.send(task_id=agent.send("A-1").task_id, parts=[{"text": "ok"}, {"data": data}])
    assert (done.state, bank.paid) == ("completed", [])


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
